# cmake -DPAGE=viewer.html -DOUTPUT=viewer_page.cpp -P EmbedViewer.cmake; an empty PAGE embeds nothing.
set(bytes "")
if(PAGE)
  file(READ ${PAGE} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${hex})
endif()
file(WRITE ${OUTPUT} "#include \"viewer_page.hpp\"

std::string_view taut::cli::viewer_page() {
  static const unsigned char bytes[] = {${bytes}0};
  return {reinterpret_cast<const char*>(bytes), sizeof bytes - 1};
}
")
