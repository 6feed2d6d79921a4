#include <ponder/ponder.h>

const char *ponder_version(void)
{
    return PONDER_VERSION;
}
