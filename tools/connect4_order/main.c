/* Makes data/connect4/connect4_order.bin. docs/connect4.md has the recipe. */
#include "order.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: connect4_order sample SEED COUNT NODES [NETWORK] >> SAMPLES\n"
    "       connect4_order train EPOCHS < SAMPLES > NETWORK\n"
    "Samples come from positions that take up to NODES nodes to search. Without a NETWORK the\n"
    "search orders its moves by rule of thumb.\n";

static int complain(const char *message)
{
    fprintf(stderr, "connect4_order: %s\n", message);
    return 2;
}

/* Zero for anything but a positive number. */
static uint64_t number(const char *text)
{
    char *end = NULL;
    long long value = strtoll(text, &end, 10);
    return *end == '\0' && value > 0 && value <= INT32_MAX ? (uint64_t)value : 0;
}

static bool read_network(const char *path, struct connect4_network *network)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool whole = fread(network, sizeof *network, 1, file) == 1;
    fclose(file);
    return whole && network->version == CONNECT4_NETWORK_VERSION;
}

static int run_sample(char **arguments, struct connect4_network *network)
{
    const char *path = arguments[3];
    if (path && !read_network(path, network))
        return complain("cannot read a network of this version from that file");
    bool written = write_samples(path ? network : NULL, number(arguments[0]), number(arguments[1]),
                                 number(arguments[2]), stdout);
    return written && fflush(stdout) == 0 ? 0 : complain("cannot write the samples");
}

static int run_train(int epochs, struct connect4_network *network)
{
    struct sample *samples = NULL;
    size_t count = 0;
    size_t capacity = 0;
    while (array_reserve(&samples, &capacity, count + 1, sizeof *samples) &&
           fread(&samples[count], sizeof *samples, 1, stdin) == 1)
        count++;
    bool trained = feof(stdin) && count > 0 && train(samples, count, epochs, network);
    free(samples);
    if (!trained)
        return complain("no samples, or too many for the memory");
    bool written = fwrite(network, sizeof *network, 1, stdout) == 1 && fflush(stdout) == 0;
    return written ? 0 : complain("cannot write the network");
}

int main(int argc, char **argv)
{
    static struct connect4_network network;
    if ((argc == 5 || argc == 6) && strcmp(argv[1], "sample") == 0 && number(argv[2]) &&
        number(argv[3]) && number(argv[4]))
        return run_sample(argv + 2, &network);
    if (argc == 3 && strcmp(argv[1], "train") == 0 && number(argv[2]))
        return run_train((int)number(argv[2]), &network);
    fputs(usage, stderr);
    return 2;
}
