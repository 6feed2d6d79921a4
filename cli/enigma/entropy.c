#include "enigma/job.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>

ponder_status draw_machine(const ponder_enigma_settings *settings, ponder_enigma **machine,
                           ponder_error *error)
{
    uint8_t entropy[PONDER_ENIGMA_ENTROPY_SIZE];

    if (getentropy(entropy, sizeof entropy) == 0)
        return ponder_enigma_new_random(settings, entropy, machine, error);
    *error = (ponder_error){.status = PONDER_IO, .offset = PONDER_NO_OFFSET};
    snprintf(error->message, sizeof error->message, "cannot read the system's random source: %s",
             strerror(errno));
    return error->status;
}
