# The command. It sees the public headers only, and holds the library, so that it starts quickly.

file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS cli/*.c)
add_executable(ponder ${command_sources})
target_include_directories(ponder PRIVATE include cli)
target_link_libraries(ponder PRIVATE $<LINK_ONLY:ponder_internal>
  ponder_needs_edit ponder_needs_jansson ponder_needs_utf8proc)
