install(TARGETS snakelab COMPONENT program)
install(DIRECTORY levels DESTINATION share/snakelab COMPONENT program)
install(FILES editor/desktop/snakelab.desktop DESTINATION share/applications COMPONENT program)
install(FILES editor/desktop/snakelab.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT program)
install(FILES README.md DESTINATION share/doc/snakelab COMPONENT program)
install(DIRECTORY docs DESTINATION share/doc/snakelab COMPONENT program)
install(FILES docs/LICENSE.md DESTINATION share/doc/snakelab RENAME copyright COMPONENT program)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Snakelab)
write_basic_package_version_file(SnakelabConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS snakelab_engine snakelab_base snakelab_level snakelab_game snakelab_history snakelab_formats
    snakelab_bots snakelab_generate snakelab_analysis
    EXPORT SnakelabTargets COMPONENT engine)
install(EXPORT SnakelabTargets NAMESPACE Snakelab:: DESTINATION ${package_folder} COMPONENT engine)
install(FILES .cmake/SnakelabConfig.cmake .cmake/engine_libraries.cmake
    ${PROJECT_BINARY_DIR}/SnakelabConfigVersion.cmake DESTINATION ${package_folder} COMPONENT engine)
install(DIRECTORY engine DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/snakelab COMPONENT engine
    FILES_MATCHING PATTERN *.hpp)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Snakelab authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL program)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Draw levels, tune them while the game runs, rewind, and let bots playtest.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are opened at run time, so the linker's list does not have them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-droid-fallback, fonts-nanum, fonts-noto-core, fonts-noto-color-emoji")
include(CPack)
