// The Enigma from C++.
//
//     c++ cipher.cpp $(pkg-config --cflags --libs ponder)
#include <ponder/enigma.h>

#include <iostream>
#include <memory>
#include <string>

int main()
{
    ponder_enigma_settings key{};
    key.size = sizeof key;
    key.machine = "I";
    key.reflector = "B";
    key.rotors = "I II III";

    ponder_enigma *made = nullptr;
    ponder_error error{};
    if (ponder_enigma_new(&key, &made, &error) != PONDER_OK) {
        std::cerr << error.message << '\n';
        return 1;
    }
    const std::unique_ptr<ponder_enigma, decltype(&ponder_enigma_free)> machine(made,
                                                                                ponder_enigma_free);
    std::string text = "AAAAA";
    for (char &letter : text)
        letter = ponder_enigma_press(machine.get(), letter, nullptr);
    std::cout << text << '\n';
    return text == "BDZGO" ? 0 : 1;
}
