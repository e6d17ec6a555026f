#pragma once

// Stands in for a start kit's header: the four calls that the competition's harness makes.

#include <cstdint>
#include <string>
#include <vector>

struct xyLoc {
  GPPC_COORDINATE x;
  GPPC_COORDINATE y;
};

std::string GetName();
void PreprocessMap(const std::vector<bool>& bits, int width, int height, const std::string& filename);
void* PrepareForSearch(const std::vector<bool>& bits, int width, int height, const std::string& filename);
bool GetPath(void* data, xyLoc s, xyLoc g, std::vector<xyLoc>& path);
