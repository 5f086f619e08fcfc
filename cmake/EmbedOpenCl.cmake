# Script: joins the .cl files in SOURCES into a header at OUTPUT, as the C string NAME.
# Bytes are spelled as numbers, since some compilers limit the length of a literal.
set(bytes "")
foreach(source IN LISTS SOURCES)
  file(READ "${source}" hex HEX)
  string(APPEND bytes "${hex}")
endforeach()
string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
file(WRITE "${OUTPUT}"
  "#pragma once\nnamespace xcore_kernels {\nconstexpr char ${NAME}[] = {\n${bytes}0};\n}\n")
