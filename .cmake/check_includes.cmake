# Fails if a source under FOLDER includes a layer that the pattern ALLOWED does not name.
file(GLOB_RECURSE sources ${FOLDER}/*.cpp ${FOLDER}/*.hpp)
foreach(source IN LISTS sources)
    file(STRINGS ${source} includes REGEX "^#include \"(engine|editor)/")
    list(FILTER includes EXCLUDE REGEX "\"(engine|editor)/(${ALLOWED})/")
    if(includes)
        message(FATAL_ERROR "${source} includes a layer above its own: ${includes}")
    endif()
endforeach()
