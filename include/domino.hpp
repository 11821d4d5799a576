// The C++17 interface of the dominoes engine: a header-only wrapper of domino.h, whose comments
// hold for it too. Include this file alone. See docs/c.md.
#ifndef DOMINO_HPP
#define DOMINO_HPP

// Unreal Engine and Apple's AssertMacros.h define these as macros.
#pragma push_macro("check")
#pragma push_macro("require")
#undef check
#undef require

#include "domino/advice.hpp"
#include "domino/beliefs.hpp"
#include "domino/bots.hpp"
#include "domino/budget.hpp"
#include "domino/chains.hpp"
#include "domino/client.hpp"
#include "domino/game.hpp"
#include "domino/learning.hpp"
#include "domino/pictures.hpp"
#include "domino/scorer.hpp"
#include "domino/scoresheet.hpp"
#include "domino/search.hpp"
#include "domino/squares.hpp"
#include "domino/simulation.hpp"
#include "domino/tricks/advice.hpp"
#include "domino/tricks/client.hpp"
#include "domino/tricks/pictures.hpp"
#include "domino/tricks/search.hpp"

#pragma pop_macro("require")
#pragma pop_macro("check")

#endif
