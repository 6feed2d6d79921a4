/* The machine's inner loop. Only the work on small integers is here, all of it inlined. */
#include "calc/machine/machine.h"

#include "calc/machine/analysis.h"

#define INLINE static inline __attribute__((always_inline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)

enum { CALLS_BETWEEN_POLLS = 1 << 14 };

/* Its address never leaves this file, so it lives in the processor's registers. */
struct state {
    struct calc_machine *machine;
    const struct calc_instruction *at;
    calc_value *frame;
    size_t depth;
    int until_poll;
};

INLINE bool both_small(calc_value left, calc_value right)
{
    return calc_is_small(left | right);
}

/* Stores a result that was worked out on the words, or if it is not `valid` starts again. */
INLINE void store(struct state *state, bool valid, calc_value result, calc_value right)
{
    if (RARELY(!valid))
        state->at = calc_machine_binary(state->machine, state->at, state->frame, right);
    else
        state->frame[state->at++->a] = result;
}

INLINE void add(struct state *state, calc_value left, calc_value right)
{
    calc_value sum = 0;
    bool valid = both_small(left, right) && !__builtin_add_overflow(left, right, &sum);
    store(state, valid, sum, right);
}

INLINE void subtract(struct state *state, calc_value left, calc_value right)
{
    calc_value difference = 0;
    bool valid = both_small(left, right) && !__builtin_sub_overflow(left, right, &difference);
    store(state, valid, difference, right);
}

INLINE void multiply(struct state *state, calc_value left, calc_value right)
{
    calc_value product = 0;
    bool valid = both_small(left, right) && !__builtin_mul_overflow(left, right / 2, &product);
    store(state, valid, product, right);
}

/* A divisor of -1 could take the least small integer out of range. */
INLINE void divide(struct state *state, calc_value left, calc_value right)
{
    bool valid = both_small(left, right) && right != 0 && right != calc_small(-1);
    store(state, valid, valid ? calc_small(left / right) : 0, right);
}

INLINE void take_remainder(struct state *state, calc_value left, calc_value right)
{
    bool valid = both_small(left, right) && right != 0;
    store(state, valid, valid ? left % right : 0, right);
}

INLINE bool in_order(const struct state *state, calc_value left, calc_value right)
{
    return (state->at->orders >> ((left >= right) + (left > right))) & 1;
}

INLINE void compare(struct state *state, calc_value left, calc_value right)
{
    store(state, both_small(left, right), calc_small(in_order(state, left, right)), right);
}

INLINE void branch(struct state *state, calc_value left, calc_value right)
{
    if (RARELY(!both_small(left, right)))
        state->at = calc_machine_branch(state->machine, state->at, state->frame, right);
    else if (in_order(state, left, right))
        state->at += state->at->a;
    else
        state->at++;
}

/* Whether a call may go ahead that needs `size` words from this frame on. */
INLINE bool may_call(struct state *state, size_t size, size_t depth)
{
    if (RARELY(--state->until_poll < 0 || depth > PONDER_CALC_MAX_DEPTH ||
               size > (size_t)(state->machine->stack_end - state->frame))) {
        state->until_poll = CALLS_BETWEEN_POLLS;
        state->frame = calc_machine_prepare(state->machine, state->at, state->frame, size, depth);
        if (!state->frame) {
            state->at = &calc_stop;
            state->frame = state->machine->failed_frame;
            return false;
        }
    }
    return true;
}

INLINE void call(struct state *state)
{
    const struct calc_instruction *at = state->at;
    if (!may_call(state, (size_t)at->a + 1 + at->function->frame_size, state->depth + 1))
        return;
    state->depth++;
    state->frame += at->a + 1;
    state->frame[-1] = (calc_value)(uintptr_t)at; /* aligned, so it passes for a small integer */
    state->at = at->function->code;
}

INLINE void release_parameters(struct state *state)
{
    for (int32_t i = 0; i < state->at->a; i++) {
        if (RARELY(!calc_is_small(state->frame[i]))) {
            calc_release(state->machine->heap, state->frame[i]);
            state->frame[i] = 0;
        }
    }
}

/* Puts the arguments of a tail call in place of the parameters. */
INLINE void replace_parameters(struct state *state, size_t count)
{
    calc_value *arguments = state->frame + state->at->a + 1;
    release_parameters(state);
    for (size_t i = 0; i < count; i++) {
        state->frame[i] = arguments[i];
        if (RARELY(!calc_is_small(arguments[i])))
            arguments[i] = 0;
    }
}

INLINE void tail_call(struct state *state)
{
    const struct calc_definition *function = state->at->function;
    if (!may_call(state, function->frame_size, 0))
        return;
    replace_parameters(state, function->arity);
    state->at = function->code;
}

INLINE void loop(struct state *state)
{
    if (!may_call(state, 0, 0))
        return;
    replace_parameters(state, (size_t)state->at->a);
    state->at -= state->at->b;
}

INLINE void return_from(struct state *state)
{
    calc_value result = state->frame[state->at->b];
    const struct calc_instruction *caller = calc_address(state->frame[-1]);
    state->frame[state->at->b] = 0;
    release_parameters(state);
    state->frame[-1] = result;
    state->frame -= caller->a + 1;
    state->at = caller + 1;
    state->depth--;
}

INLINE void put(struct state *state, calc_value value)
{
    state->frame[state->at++->a] = calc_retain(value);
}

INLINE void refuse_endless(struct state *state)
{
    ponder_status status = calc_endless(state->machine->heap, calc_function_at(state->at));
    state->at = calc_machine_fail(state->machine, state->at, state->frame, status);
}

#define BOTH_FORMS(opcode, action)                                                    \
    case opcode:                                                                      \
        action(&state, frame[at->b], frame[at->c]);                                   \
        break;                                                                        \
    case opcode##_K:                                                                  \
        action(&state, frame[at->b], (calc_value)at->c & ~1); /* known to be small */ \
        break

void calc_dispatch(struct calc_machine *machine, const struct calc_instruction *start)
{
    struct state state = {machine, start, machine->stack, 0, CALLS_BETWEEN_POLLS};
    for (;;) {
        const struct calc_instruction *at = state.at;
        calc_value *frame = state.frame;
        switch ((enum calc_opcode)at->opcode) {
            BOTH_FORMS(CALC_OP_ADD, add);
            BOTH_FORMS(CALC_OP_SUBTRACT, subtract);
            BOTH_FORMS(CALC_OP_MULTIPLY, multiply);
            BOTH_FORMS(CALC_OP_DIVIDE, divide);
            BOTH_FORMS(CALC_OP_REMAINDER, take_remainder);
            BOTH_FORMS(CALC_OP_COMPARE, compare);
            BOTH_FORMS(CALC_OP_BRANCH, branch);
        case CALC_OP_JUMP:
            state.at += at->a;
            break;
        case CALC_OP_CONSTANT:
            put(&state, at->value);
            break;
        case CALC_OP_COPY:
            put(&state, frame[at->b]);
            break;
        case CALC_OP_APPLY:
            state.at = calc_machine_apply(machine, at, frame);
            break;
        case CALC_OP_CALL:
            call(&state);
            break;
        case CALC_OP_TAIL_CALL:
            tail_call(&state);
            break;
        case CALC_OP_LOOP:
            loop(&state);
            break;
        case CALC_OP_RETURN:
            return_from(&state);
            break;
        case CALC_OP_ENDLESS:
            refuse_endless(&state);
            break;
        case CALC_OP_END:
            return;
        default:
            __builtin_unreachable();
        }
    }
}
