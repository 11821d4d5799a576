# Each optional part is a feature to Cargo if it is in, and a macro to the headers if it is out.

function(domino_part_needs part needed)
  if(DOMINO_${part} AND NOT DOMINO_${needed})
    message(FATAL_ERROR "DOMINO_${part} needs DOMINO_${needed}: turn the first off, or the second on")
  endif()
endfunction()

domino_part_needs(SIMULATION FILES)
domino_part_needs(TRICKS FILES)
domino_part_needs(TRICKS ANALYSIS)

set(features "")
set(left_out "")
foreach(part ANALYSIS FILES SCORERS PUZZLES LEARNING SIMULATION THREADS TRICKS)
  if(DOMINO_${part})
    string(TOLOWER ${part} feature)
    list(APPEND features ${feature})
  else()
    list(APPEND left_out DOMINO_NO_${part})
  endif()
endforeach()

set(feature_flags "")
if(left_out)
  list(JOIN features "," features)
  set(feature_flags --no-default-features --features=${features})
endif()
