// The headers compile after the macros that well-known hosts define, and leave them defined.

// The standard headers come first, as they would have to in such a host.
#include <algorithm>
#include <array>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <variant>
#include <vector>

static int host_checks = 0;

// Unreal Engine
#define check(condition) (host_checks += (condition))
#define verify(condition) @
#define ensure(condition) @
#define TEXT(text) @
#define PI @
// Apple's AssertMacros.h, and Objective-C
#define require(condition, label) (host_checks += (condition))
#define nil @
#define YES @
#define NO @
// windows.h
#define min(a, b) @
#define max(a, b) @
#define near @
#define far @
#define small @
#define interface @
#define ERROR @
#define IN @
#define OUT @
#define OPTIONAL @
#define DELETE @
// Qt
#define signals @
#define slots @
#define emit @
#define foreach @
#define forever @
// Xlib
#define None @
#define Status @
#define Success @
#define Bool @
#define True @
#define False @
#define Always @
// sys/sysmacros.h, complex.h, and GCC outside its strict modes
#define major(device) @
#define minor(device) @
#define I @
#define linux @
#define unix @

#include "domino.hpp"

#include "check.h"

int main() {
    const domino::Square empty = domino::Square::known();
    CHECK(empty.solve()->validate());
    CHECK(empty.validate().status() == DOMINO_ERROR_PUZZLE);

    check(true);
    require(true, unused);
    CHECK(host_checks == 2);
}
