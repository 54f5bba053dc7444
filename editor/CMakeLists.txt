find_package(CLI11 REQUIRED)
pkg_check_modules(fonts REQUIRED IMPORTED_TARGET fontconfig freetype2 fribidi raqm)
include(${PROJECT_SOURCE_DIR}/.cmake/imgui.cmake)

snakelab_layer(play USES history bots)
snakelab_layer(render USES game LINKS snakelab_glad)
snakelab_layer(document USES level)
snakelab_layer(jobs USES base LINKS Threads::Threads)
snakelab_layer(files USES play document jobs formats LINKS nlohmann_json::nlohmann_json)
snakelab_layer(tools USES files generate LINKS nlohmann_json::nlohmann_json)
snakelab_layer(playtest USES play files analysis)
snakelab_layer(widgets USES base LINKS snakelab_imgui PkgConfig::fonts)
snakelab_layer(panels USES widgets render tools playtest LINKS snakelab_imgui)
snakelab_layer(cli USES analysis LINKS nlohmann_json::nlohmann_json)
snakelab_layer(shell USES panels LINKS snakelab_imgui snakelab_glad ${CMAKE_DL_LIBS})

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
add_custom_command(OUTPUT generated/shaders.hpp DEPENDS ${shaders} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/shaders -DOUTPUT=generated/shaders.hpp
            -P ${PROJECT_SOURCE_DIR}/.cmake/embed_shaders.cmake)
target_include_directories(snakelab_render SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

find_file(SNAKELAB_FONT Inter-Regular.otf PATH_SUFFIXES share/fonts/opentype/inter REQUIRED)
find_file(SNAKELAB_STRONG_FONT Inter-SemiBold.otf PATH_SUFFIXES share/fonts/opentype/inter REQUIRED)
set_property(SOURCE widgets/font_faces.cpp PROPERTY COMPILE_DEFINITIONS SNAKELAB_FONT="${SNAKELAB_FONT}"
    SNAKELAB_STRONG_FONT="${SNAKELAB_STRONG_FONT}")

add_executable(snakelab main.cpp)
snakelab_warnings(snakelab)
target_compile_definitions(snakelab PRIVATE SNAKELAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(snakelab PRIVATE snakelab_cli snakelab_shell CLI11::CLI11 fmt::fmt)
set_target_properties(snakelab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The build folder gets its own copy of the levels, so that the program does not need the checkout.
add_custom_target(snakelab_levels VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/levels ${PROJECT_BINARY_DIR}/share/snakelab/levels)
add_dependencies(snakelab snakelab_levels)

add_custom_target(snakelab_generated DEPENDS generated/shaders.hpp snakelab_glad)
add_dependencies(snakelab_render snakelab_generated)
