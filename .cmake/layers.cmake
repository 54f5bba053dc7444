function(snakelab_warnings target)
    # Fused multiply-add would make formulas, and so whole games, depend on the processor.
    target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wformat=2
        -Wno-missing-field-initializers -Wno-sign-compare $<$<BOOL:${SNAKELAB_WERROR}>:-Werror>
        # GCC 12 reports overlaps and overflows inside std::string and std::vector that cannot happen.
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized -Wno-stringop-overflow>)
endfunction()

# Makes the library snakelab_NAME from the folder NAME. The build fails if a file in it includes a
# layer that is not in USES, directly or through another layer.
function(snakelab_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS")
    set(target snakelab_${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.hpp)
    add_library(${target} STATIC ${sources})
    snakelab_warnings(${target})
    target_compile_features(${target} PUBLIC cxx_std_23)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/snakelab>)
    target_link_libraries(${target} PRIVATE fmt::fmt ${arg_LINKS})

    set(allowed ${name})
    foreach(used IN LISTS arg_USES)
        target_link_libraries(${target} PUBLIC snakelab_${used})
        get_target_property(below snakelab_${used} SNAKELAB_LAYERS)
        list(APPEND allowed ${below})
    endforeach()
    set_target_properties(${target} PROPERTIES SNAKELAB_LAYERS "${allowed}")
    list(JOIN allowed "|" allowed)
    add_custom_command(OUTPUT ${name}.checked DEPENDS ${sources} VERBATIM COMMENT "Checking includes of ${name}"
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name} -DALLOWED=${allowed}
                -P ${PROJECT_SOURCE_DIR}/.cmake/check_includes.cmake
        COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked)
    target_sources(${target} PRIVATE ${name}.checked)
endfunction()
