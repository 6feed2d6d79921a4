# Programs for developers. FOLDER/NAME.c, or all of FOLDER/NAME/*.c, becomes build/FOLDER/NAME.

function(ponder_programs folder)
  file(GLOB entries CONFIGURE_DEPENDS ${folder}/*)
  add_custom_target(ponder_${folder})
  foreach(entry ${entries})
    file(GLOB sources CONFIGURE_DEPENDS ${entry}/*.c)
    if(entry MATCHES "\\.c$")
      set(sources ${entry})
    endif()
    if(sources)
      cmake_path(GET entry STEM name)
      add_executable(${folder}_${name} ${sources})
      set_target_properties(${folder}_${name} PROPERTIES
        OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
      target_link_libraries(${folder}_${name} PRIVATE ${ARGN})
      add_dependencies(ponder_${folder} ${folder}_${name})
    endif()
  endforeach()
endfunction()

ponder_programs(tools ponder_internal)
ponder_programs(bench ponder_support)
ponder_programs(examples ponder_internal)
