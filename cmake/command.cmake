# The command. It sees the public headers only, and holds the library, so that it starts quickly
# and runs from any folder.

file(GLOB_RECURSE verb_sources CONFIGURE_DEPENDS cli/*.c)
file(GLOB generator_sources CONFIGURE_DEPENDS cli/generate/*.c)
list(REMOVE_ITEM verb_sources ${PROJECT_SOURCE_DIR}/cli/main.c ${generator_sources})

add_library(ponder_verbs OBJECT ${verb_sources})
target_include_directories(ponder_verbs PUBLIC include cli)
target_link_libraries(ponder_verbs
  PUBLIC ponder_needs_edit ponder_needs_jansson ponder_needs_utf8proc
  # As objects, so that a name that both the command and the library define is a link error.
  INTERFACE $<TARGET_OBJECTS:ponder_objects> $<LINK_ONLY:ponder_objects>)

add_executable(ponder cli/main.c)
target_link_libraries(ponder PRIVATE ponder_verbs)

# Man pages and completion are written by a program, which a cross build can't always run.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  set(generated ${PROJECT_BINARY_DIR}/generated)
  add_executable(ponder-generate ${generator_sources})
  target_link_libraries(ponder-generate PRIVATE ponder_verbs)
  add_custom_command(OUTPUT ${generated}/ponder.1 DEPENDS ponder-generate VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory ${generated}
    COMMAND ponder-generate ${generated})
  add_custom_target(ponder_manual ALL DEPENDS ${generated}/ponder.1)
endif()
