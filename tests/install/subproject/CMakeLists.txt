# A project that builds Ponder as a part of itself.
cmake_minimum_required(VERSION 3.21)
project(ContainsPonder C)

add_subdirectory(${PONDER_SOURCE} ponder)

add_executable(from_c ${PONDER_SOURCE}/examples/tour.c)
target_link_libraries(from_c PRIVATE ponder::static)
