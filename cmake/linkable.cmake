# The libraries that other programs link: ponder::ponder (shared) and ponder::static.

add_library(ponder_shared SHARED $<TARGET_OBJECTS:ponder_objects>)
target_link_libraries(ponder_shared PRIVATE ${library_needs})
# No release breaks a program, so the soname never has to change.
set_target_properties(ponder_shared PROPERTIES
  EXPORT_NAME ponder VERSION ${PROJECT_VERSION} SOVERSION 0)

# An archive of the objects would show every internal name to the program that links it. So they
# are first joined into one object, in which all but the public names are made local.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY AND NOT PONDER_SANITIZE)
  set(static_objects ${PROJECT_BINARY_DIR}/ponder.o)
  add_custom_command(OUTPUT ${static_objects} VERBATIM COMMAND_EXPAND_LISTS
    DEPENDS ponder_objects $<TARGET_OBJECTS:ponder_objects>
    COMMAND ${CMAKE_LINKER} -r -o ${static_objects} $<TARGET_OBJECTS:ponder_objects>
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${static_objects})
  set_target_properties(ponder_objects PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
else()
  set(static_objects $<TARGET_OBJECTS:ponder_objects>)
endif()
add_library(ponder_static STATIC ${static_objects})
set_target_properties(ponder_static PROPERTIES EXPORT_NAME static LINKER_LANGUAGE C)

list(TRANSFORM library_needs REPLACE "^ponder_needs_" "" OUTPUT_VARIABLE installed_needs)
list(TRANSFORM installed_needs REPLACE "^Threads::Threads$" pthread)
target_link_libraries(ponder_static INTERFACE
  "$<BUILD_INTERFACE:${library_needs}>" "$<INSTALL_INTERFACE:${installed_needs}>")

foreach(target ponder_shared ponder_static)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ponder)
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()
add_library(ponder::ponder ALIAS ponder_shared)
add_library(ponder::static ALIAS ponder_static)
