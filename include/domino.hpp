// The C++17 interface of the dominoes engine: a header-only wrapper of domino.h, whose comments
// hold for it too. Include this file alone. See docs/c.md.
#ifndef DOMINO_HPP
#define DOMINO_HPP

// Unreal Engine and Apple's AssertMacros.h define these as macros.
#pragma push_macro("check")
#pragma push_macro("require")
#undef check
#undef require

#include "domino/beliefs.hpp"
#include "domino/bots.hpp"
#include "domino/budget.hpp"
#include "domino/game.hpp"
#include "domino/pictures.hpp"
#include "domino/search.hpp"

#ifndef DOMINO_NO_ANALYSIS
#include "domino/advice.hpp"
#endif

#ifndef DOMINO_NO_FILES
#include "domino/client.hpp"
#include "domino/scoresheet.hpp"
#endif

#ifndef DOMINO_NO_SCORERS
#include "domino/scorer.hpp"
#endif

#ifndef DOMINO_NO_PUZZLES
#include "domino/chains.hpp"
#include "domino/squares.hpp"
#endif

#ifndef DOMINO_NO_LEARNING
#include "domino/learning.hpp"
#endif

#ifndef DOMINO_NO_SIMULATION
#include "domino/simulation.hpp"
#endif

#ifndef DOMINO_NO_TRICKS
#include "domino/tricks/advice.hpp"
#include "domino/tricks/client.hpp"
#include "domino/tricks/pictures.hpp"
#include "domino/tricks/search.hpp"
#endif

#pragma pop_macro("require")
#pragma pop_macro("check")

#endif
