#include "support/journals.h"

#include "support/files.h"
#include "support/test.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* DERFEINDSTEHT..., under machine I, B, II IV V, rings BUL, start BLA, plugs AV BS CG DL FU. */
static const char CIPHERTEXT[] = "CWNBSRUPRGVWVPGCXFTEZKBSRMCJJGLAKIUPWEJBFACDURPLIJSGQPPGLGVIPNCCL"
                                 "DCHNZKJZKMBOJYYBJKYUSUWLLMOKEQYVMTLYPOKDXFAMREHXXQFHKXHIRKYJPRRI";

static char scratch_path[] = "/tmp/ponder-journal-XXXXXX";

#define KNOWN(known_plugs)                                                         \
    {                                                                              \
        .size = sizeof(ponder_enigma_settings), .machine = "I", .reflector = "B",  \
        .rotors = "II ? ?", .rings = "BUL", .start = "BL?", .plugs = (known_plugs) \
    }

ponder_crack_options small_search_options(ponder_crack_method method)
{
    static const ponder_enigma_settings all_plugs = KNOWN("AV BS CG DL FU");
    static const ponder_enigma_settings some_plugs = KNOWN("AV BS ?");
    return (ponder_crack_options){
        .size = sizeof(ponder_crack_options),
        .ciphertext = CIPHERTEXT,
        .key = method == PONDER_CRACK_EXHAUSTIVE ? &all_plugs : &some_plugs,
        .word = method == PONDER_CRACK_BOMBE ? "DERFEINDSTEHTHINTER" : NULL,
        .word_placed = method == PONDER_CRACK_BOMBE,
        .method = method,
        .keep = 4,
        .full = true,
    };
}

ponder_crack *small_search(ponder_crack_method method)
{
    ponder_crack_options options = small_search_options(method);
    ponder_crack *search = NULL;
    assert_ok(ponder_crack_new(&options, &search, NULL));
    assert_int_equal(ponder_crack_plan_of(search)->options->method, method);
    return search;
}

char *results_text(ponder_crack *search)
{
    struct buffer text = {0};
    buffer_format(&text, "%" PRIu64 " matches\n", ponder_crack_matches(search));
    for (size_t rank = 0; rank < ponder_crack_result_count(search); rank++) {
        const ponder_crack_result *result = ponder_crack_result_at(search, rank);
        buffer_format(&text, "%s, %s, %s: %s %" PRId64 "\n", result->key->rotors,
                      result->key->start, result->key->plugs ? result->key->plugs : "",
                      result->plaintext, result->score);
    }
    assert_ok(buffer_status(&text, NULL));
    return text.data;
}

int scratch_journal_create(void **state)
{
    (void)state;
    int file = mkstemp(scratch_path);
    return file < 0 ? file : close(file);
}

int scratch_journal_remove(void **state)
{
    (void)state;
    return unlink(scratch_path);
}

const char *scratch_journal(void)
{
    return scratch_path;
}

void scratch_journal_write(const char *text, size_t length)
{
    FILE *file = fopen(scratch_path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(text, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

ponder_status scratch_journal_open(ponder_crack *search, size_t shard, size_t shards,
                                   ponder_journal **journal, ponder_error *error)
{
    ponder_journal_options options = {
        .size = sizeof options, .path = scratch_path, .shard = shard, .shards = shards};
    return ponder_journal_open(search, &options, journal, error);
}

char *journal_of_shard(ponder_crack *search, size_t shard, size_t shards, uint64_t units)
{
    const ponder_crack_work one_unit = {.size = sizeof one_unit, .count = 1};
    ponder_journal *journal = NULL;
    scratch_journal_write("", 0);
    assert_ok(scratch_journal_open(search, shard, shards, &journal, NULL));
    if (units == 0)
        units = ponder_journal_shard_units(ponder_crack_plan_of(search)->units, shard, shards);
    for (uint64_t unit = 0; unit < units; unit++)
        assert_ok(ponder_journal_run(journal, &one_unit, NULL));
    ponder_journal_close(journal);
    return read_file(scratch_path, NULL);
}
