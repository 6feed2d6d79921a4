/* The public search object. */
#ifndef CRACK_SEARCH_H
#define CRACK_SEARCH_H

#include "crack/worker.h"

enum { SEARCH_NOTICES = 3, SEARCH_PHRASE = 256 };

/* The plan, and the strings that it points to. */
struct description {
    ponder_crack_plan plan;
    ponder_crack_options options;
    struct enigma_key_text key;
    char word[PONDER_CRACK_MAX_WORD + 1];
    char languages[sizeof "en,de,signals"];
    char *ciphertext;
    const char *notices[SEARCH_NOTICES];
};

/* The result that was last asked for, likewise. */
struct shown {
    ponder_crack_result result;
    struct enigma_key_text key;
    char undetermined[SEARCH_PHRASE];
    char *plaintext;
};

struct ponder_crack {
    struct problem problem;
    struct description description;
    struct shown shown;
    struct collector results;
    uint64_t matches;
    uint8_t *plain;        /* room to decipher the message in */
    struct worker *worker; /* the calling thread's, kept from one run to the next */
};

/* Chooses the attack for a problem that has been read, plans it, and fills in the description. */
PONDER_MUST_CHECK ponder_status search_plan(ponder_crack *search,
                                            const ponder_crack_options *options,
                                            ponder_error *error);

/* Writes letters as a string. */
void search_spell(char *text, const uint8_t *letters, size_t count);

/* Whether there is a best result, and it is convincing. */
bool search_is_solved(ponder_crack *search);

#endif
