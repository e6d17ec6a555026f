#include "taut/io/matrix_files.hpp"

#include <span>
#include <string>

#include "io/labels.hpp"
#include "io/table_files.hpp"

namespace taut {
namespace {

void append_site(std::string& out, const SiteList& list, std::size_t site) {
  if (list.labels.empty()) {
    detail::append(out, site, ",");
  } else {
    detail::append_label(out, list.labels.at(site));
  }
}

std::span<const double> row_of(const CostMatrix& matrix, std::size_t row) {
  return std::span(matrix.costs).subspan(row * matrix.columns, matrix.columns);
}

}  // namespace

void write_matrix_csv(const CostMatrix& matrix, const SiteList& starts, const SiteList& goals,
                      const std::function<void(std::string_view)>& write) {
  std::string line = "from,";
  const auto end_line = [&] {
    line.back() = '\n';
    write(line);
    line.clear();
  };
  for (std::size_t goal = 0; goal < matrix.columns; ++goal) append_site(line, goals, goal);
  end_line();
  for (std::size_t start = 0; matrix && start < matrix.rows; ++start) {
    append_site(line, starts, start);
    for (const double cost : row_of(matrix, start)) detail::append(line, cost, ",");
    end_line();
  }
}

void save_matrix(const CostMatrix& matrix, const SiteList& starts, const SiteList& goals,
                 const std::filesystem::path& file) {
  detail::require_table_name(file);
  if (!matrix) throw FileError(file, "the matrix has no costs to write");
  if (lower_extension(file) == ".npy") {
    return detail::write_table(static_cast<int>(matrix.columns), static_cast<int>(matrix.rows), file,
                               [&](int row) { return row_of(matrix, static_cast<std::size_t>(row)); });
  }
  OutputFile output(file);
  write_matrix_csv(matrix, starts, goals, [&](std::string_view line) { output.write(line); });
  output.commit();
}

}  // namespace taut
