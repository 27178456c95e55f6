# cmake -S examples -B build -DCMAKE_PREFIX_PATH="$PWD" && cmake --build build
cmake_minimum_required(VERSION 3.16)
project(gridway_examples C CXX)
set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 17)

find_package(gridway 0.1 REQUIRED)

add_executable(path path.c)
target_link_libraries(path gridway::gridway)

add_executable(shisen shisen.c)
target_link_libraries(shisen gridway::shared)

add_executable(building building.cpp)
target_link_libraries(building gridway::gridway)

add_executable(tactics tactics.cpp)
target_link_libraries(tactics gridway::shared)
