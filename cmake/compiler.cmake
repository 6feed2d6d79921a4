# Flags for every target of this project. There is no -march: kernels are chosen at run time.

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
  -Wformat=2 -Wundef -Wwrite-strings
  # A fused multiply-add rounds differently, and results must not depend on the platform.
  -ffp-contract=off
  "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
if(PONDER_WERROR)
  add_compile_options(-Werror)
endif()

if(PONDER_SANITIZE)
  add_compile_options(-fsanitize=${PONDER_SANITIZE} -fno-sanitize-recover=all
    -fno-omit-frame-pointer -g1)
  add_link_options(-fsanitize=${PONDER_SANITIZE})
endif()
if(PONDER_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
