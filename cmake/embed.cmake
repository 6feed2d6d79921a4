# Turns a data file into C: cmake -DINPUT=x.bin -DOUTPUT=x.c -DNAME=x -P embed.cmake
# It writes one string, which compiles many times faster than a list of numbers.

file(READ "${INPUT}" hex HEX)
file(SIZE "${INPUT}" size)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
file(WRITE "${OUTPUT}"
  "#include \"base/embedded.h\"\n"
  "EMBEDDED(${NAME});\n"
  "_Alignas(64) const unsigned char embedded_${NAME}[] = \"${bytes}\";\n"
  "const size_t embedded_${NAME}_size = ${size};\n")
