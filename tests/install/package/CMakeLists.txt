# A project that uses an installed Ponder.
cmake_minimum_required(VERSION 3.21)
project(UsesPonder C CXX)

find_package(ponder 0.1 REQUIRED)

add_executable(from_c ${EXAMPLES}/tour.c)
target_link_libraries(from_c PRIVATE ponder::static)
add_executable(from_cpp ${EXAMPLES}/cipher.cpp)
target_link_libraries(from_cpp PRIVATE ponder::ponder)
