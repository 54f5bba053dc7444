find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_package(X11 REQUIRED)
find_library(SNAKELAB_RAPIDCHECK rapidcheck REQUIRED)

function(snakelab_sources result folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

snakelab_sources(sources support)
add_library(test_support STATIC ${sources})
snakelab_warnings(test_support)
target_link_libraries(test_support PUBLIC snakelab_engine fmt::fmt)
target_compile_definitions(test_support PUBLIC
    SNAKELAB_SOURCE="${PROJECT_SOURCE_DIR}" SNAKELAB_PROGRAM="${PROJECT_BINARY_DIR}/snakelab")

function(snakelab_tests name)
    snakelab_sources(sources ${name})
    add_executable(${name}_tests ${sources})
    snakelab_warnings(${name}_tests)
    target_link_libraries(${name}_tests PRIVATE GTest::gmock GTest::gtest_main ${ARGN})
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${name}_tests PRIVATE <gmock/gmock.h>)
    endif()
    # GCC 12 sees overruns in short strings that cannot happen.
    target_compile_options(${name}_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds>)
    if(NOT name STREQUAL "engine")
        add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
    endif()
endfunction()

snakelab_tests(engine test_support ${SNAKELAB_RAPIDCHECK})
# In parts, which can run side by side: under the sanitizers they take longer than all the others.
foreach(part RANGE 3)
    add_test(NAME engine_${part} COMMAND engine_tests --gtest_brief=1)
    set_tests_properties(engine_${part} PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${part}")
endforeach()
# Nothing else is linked, to show that play mode needs no more.
snakelab_tests(play snakelab_play)
snakelab_tests(editor test_support snakelab_shell snakelab_imgui)
snakelab_tests(cli test_support nlohmann_json::nlohmann_json)
snakelab_tests(ui test_support X11::X11 snakelab_shell snakelab_imgui snakelab_glad)
add_dependencies(cli_tests snakelab)
add_dependencies(ui_tests snakelab)

if(NOT SNAKELAB_SANITIZE)
    add_test(NAME package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/check.sh ${PROJECT_BINARY_DIR})
endif()

snakelab_sources(sources bench)
add_executable(snakelab_bench ${sources})
snakelab_warnings(snakelab_bench)
target_link_libraries(snakelab_bench PRIVATE test_support snakelab_shell snakelab_imgui benchmark::benchmark)

add_executable(snakelab_people people/main.cpp)
snakelab_warnings(snakelab_people)
target_link_libraries(snakelab_people PRIVATE test_support)

if(SNAKELAB_FUZZ)
    add_executable(snakelab_fuzz fuzz/fuzz.cpp)
    snakelab_warnings(snakelab_fuzz)
    target_link_libraries(snakelab_fuzz PRIVATE test_support)
    target_link_options(snakelab_fuzz PRIVATE -fsanitize=fuzzer)
    # So that clang-tidy sees it. package/check.sh builds it as the outside project that it is.
    add_library(consumer OBJECT EXCLUDE_FROM_ALL package/consumer/main.cpp)
    target_link_libraries(consumer PRIVATE snakelab_engine)
endif()
