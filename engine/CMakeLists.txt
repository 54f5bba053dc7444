find_package(utf8cpp REQUIRED)

snakelab_layer(base LINKS $<BUILD_INTERFACE:utf8::cpp>)
snakelab_layer(level USES base)
snakelab_layer(game USES level)
snakelab_layer(history USES game)
snakelab_layer(formats USES history
    LINKS PkgConfig::tomlplusplus $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> PkgConfig::stb PkgConfig::cgif
          PkgConfig::pugixml PkgConfig::zlib PkgConfig::zstd Snakelab::csv resolv)
snakelab_layer(bots USES game)
snakelab_layer(generate USES game)
snakelab_layer(analysis USES formats bots generate LINKS Threads::Threads PkgConfig::tomlplusplus)

add_library(snakelab_engine INTERFACE)
target_link_libraries(snakelab_engine INTERFACE snakelab_analysis)
set_target_properties(snakelab_engine PROPERTIES EXPORT_NAME engine)
