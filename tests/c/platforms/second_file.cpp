// Linked beside a test, since a header-only wrapper must work in a program of several files. On
// Windows it follows the system's own macros.
#ifdef _WIN32
#include <windows.h>
#endif

#include "domino.hpp"

bool second_file_can_play(domino::Game &game) { return bool(game.play("pass")); }
