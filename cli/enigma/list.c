/* --list: the models and their parts. */
#include "enigma/job.h"

#include "common/output.h"
#include "common/terminal.h"

static const struct {
    const char *name, *description;
} STEPPINGS[] = {
    [PONDER_ENIGMA_ODOMETER] = {"odometer", "as an odometer, after each letter"},
    [PONDER_ENIGMA_LEVER] = {"lever", "by levers, with the double step"},
    [PONDER_ENIGMA_COG] = {"cog", "by cogs, which turn the reflector too"},
};

static void print_rack(const char *label, const ponder_enigma_wheel *const *wheels, size_t count,
                       const char *remark)
{
    if (count == 0)
        return;
    printf("  %-11s", label);
    for (size_t i = 0; i < count; i++)
        printf(" %s", wheels[i]->name);
    puts(remark);
}

static void print_model(const ponder_enigma_model *model)
{
    const char *remark = model->settable_reflector ? " (settable)" : "";

    printf("%s%s%s: %s\n", colour_code(stdout, COLOUR_BOLD), model->name,
           colour_code(stdout, COLOUR_PLAIN), model->description);
    print_rack("rotors", model->rotors, model->rotor_count, "");
    print_rack("leftmost", model->fourth_rotors, model->fourth_rotor_count, "");
    print_rack("reflectors", model->reflectors, model->reflector_count,
               model->takes_ukw_d ? " D (rewirable)" : remark);
    if (model->plugboard)
        printf("  %-11s %s\n", "plugboard", model->takes_uhr ? "cables, or the Uhr" : "cables");
    printf("  %-11s %s\n", "steps", STEPPINGS[model->stepping].description);
}

static json_t *rack_json(const ponder_enigma_wheel *const *wheels, size_t count)
{
    json_t *rack = must(json_array());

    for (size_t i = 0; i < count; i++) {
        json_t *wheel = json_pack("{ss ss ss}", "name", wheels[i]->name, "wiring",
                                  wheels[i]->wiring, "turnover", wheels[i]->turnover);
        if (json_array_append_new(rack, wheel) != 0)
            must(NULL);
    }
    return rack;
}

static json_t *model_json(const ponder_enigma_model *model)
{
    // clang-format off
    return json_pack("{ss ss ss ss sb sb si so so so}",
                     "machine", model->name,
                     "description", model->description,
                     "entry", model->entry,
                     "stepping", STEPPINGS[model->stepping].name,
                     "plugboard", model->plugboard,
                     "settable_reflector", model->settable_reflector,
                     "group", (int)model->group,
                     "rotors", rack_json(model->rotors, model->rotor_count),
                     "fourth_rotors", rack_json(model->fourth_rotors, model->fourth_rotor_count),
                     "reflectors", rack_json(model->reflectors, model->reflector_count));
    // clang-format on
}

int job_list_models(bool json)
{
    for (size_t i = 0; ponder_enigma_model_at(i); i++) {
        if (json)
            output_json(model_json(ponder_enigma_model_at(i)));
        else
            print_model(ponder_enigma_model_at(i));
    }
    return EXIT_DONE;
}
