#include "key.h"

#include "page.h"

ponder_enigma_settings request_key(void)
{
    return (ponder_enigma_settings){
        .size = sizeof(ponder_enigma_settings),
        .machine = request_option("machine"),
        .reflector = request_option("reflector"),
        .rotors = request_option("rotors"),
        .rings = request_option("rings"),
        .start = request_option("start"),
        .plugs = request_option("plugs"),
        .uhr = request_option("uhr"),
    };
}

void reply_key(const ponder_enigma_settings *key)
{
    reply_open("key");
    reply_text("machine", key->machine);
    reply_text("reflector", key->reflector);
    reply_text("rotors", key->rotors);
    reply_text("rings", key->rings);
    reply_text("start", key->start);
    reply_text("plugs", key->plugs);
    reply_text("uhr", key->uhr);
    reply_close();
}

void reply_reading(const ponder_enigma_message *message, const char *text)
{
    reply_open("reading");
    reply_text("indicator", message->indicator);
    reply_text("identification", message->identification);
    reply_number("stated", (double)message->stated_count);
    reply_number("letters", (double)message->tally->letters);
    reply_number("lost", (double)message->tally->lost);
    reply_number("digits", (double)message->tally->digits);
    reply_number("foreign", (double)message->tally->foreign);
    reply_flag("moreParts", text[message->end] != '\0');
    reply_close();
}

static void reply_wheels(const char *name, const ponder_enigma_wheel *const *wheels, size_t count)
{
    reply_open_list(name);
    for (size_t i = 0; i < count; i++)
        reply_text(NULL, wheels[i]->name);
    reply_close();
}

static void reply_model(const ponder_enigma_model *model)
{
    reply_open(NULL);
    reply_text("name", model->name);
    reply_text("description", model->description);
    reply_wheels("rotors", model->rotors, model->rotor_count);
    reply_wheels("fourthRotors", model->fourth_rotors, model->fourth_rotor_count);
    reply_wheels("reflectors", model->reflectors, model->reflector_count);
    reply_number("group", model->group);
    reply_flag("historical", model->historical);
    reply_flag("plugboard", model->plugboard);
    reply_flag("settableReflector", model->settable_reflector);
    reply_flag("takesUkwD", model->takes_ukw_d);
    reply_flag("takesUhr", model->takes_uhr);
    reply_close();
}

EXPORTED(list_models)
{
    reply_open_list("models");
    for (size_t i = 0; ponder_enigma_model_at(i); i++)
        reply_model(ponder_enigma_model_at(i));
    reply_close();
}
