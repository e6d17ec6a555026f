#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "search_arguments.hpp"
#include "taut/batch.hpp"
#include "taut/generate.hpp"
#include "taut/index.hpp"

namespace taut::cli {

/// The most queries that a command draws at random.
inline constexpr std::size_t max_queries = 10'000'000;

std::vector<Query> to_queries(const std::vector<Trip>& trips);

/// The queries of a CSV file or a scenario.
QueryList read_queries(const std::filesystem::path& file, const LoadedMap& map, const Ruler& ruler);

/// A batch that searches as the set-up says, which must outlive it.
Batch make_batch(const Setup& setup, const BatchOptions& options,
                 const std::optional<Index>& index = std::nullopt);

/// "3 queries: 2 found, 1 unreachable", from a count for each status.
std::string outcomes_text(std::span<const std::size_t> by_status);

Argument threads_argument(unsigned& threads);

/// How many threads to start, if the user wants so many. 0 is one for each core.
unsigned threads_for(std::size_t queries, unsigned wanted);

}  // namespace taut::cli
