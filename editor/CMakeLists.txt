find_package(CLI11 REQUIRED)

snakelab_layer(cli USES analysis LINKS nlohmann_json::nlohmann_json)
snakelab_layer(shell USES analysis)

add_executable(snakelab main.cpp)
snakelab_warnings(snakelab)
target_compile_definitions(snakelab PRIVATE SNAKELAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(snakelab PRIVATE snakelab_cli snakelab_shell CLI11::CLI11)
set_target_properties(snakelab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
