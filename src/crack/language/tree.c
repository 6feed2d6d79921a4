#include "crack/language/tree.h"

#include "crack/language/language.h"
#include "crack/language/sample.h"

struct tree_chances tree_look_up(const uint8_t *root, uint64_t history, unsigned letter)
{
    struct tree_chances chances = {TREE_EVEN, TREE_EVEN};

    for (const uint8_t *node = root;; history >>= TREE_SYMBOL_BITS) {
        uint32_t listed = language_read_32(node);
        unsigned rest = node[TREE_MASK_BYTES] + 1U;
        const uint8_t *shares = node + TREE_MASK_BYTES + 1;
        const uint8_t *end = shares + language_bits_below(listed, TREE_PARENT_BIT);
        unsigned earlier = history & TREE_SYMBOL_MASK;

        chances.letter = tree_revised(
            chances.letter, listed >> letter & 1 ? shares[language_bits_below(listed, letter)] : 0,
            rest);
        chances.gap = tree_revised(chances.gap, listed >> SAMPLE_GAP & 1 ? end[-1] : 0, rest);
        uint32_t children = listed >> TREE_PARENT_BIT ? language_read_32(end) : 0;

        if (!(children >> earlier & 1))
            return chances;
        node -= language_read_24(end + TREE_MASK_BYTES +
                                 TREE_LINK_BYTES * language_bits_below(children, earlier));
    }
}
