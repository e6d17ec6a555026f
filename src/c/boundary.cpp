#include "boundary.hpp"

#include <array>
#include <new>
#include <stdexcept>

#include "taut/names.hpp"

namespace taut::c {
namespace {

// A plain array, so that running out of memory can be reported too.
thread_local std::array<char, 1024> last_error{};

template <class Enum>
const char* name_or_unknown(std::int32_t value) {
  return value >= 0 && value < std::ssize(names<Enum>) ? names<Enum>[value].data() : "unknown";
}

}  // namespace

taut_status report(taut_status status, std::string_view cause) noexcept {
  last_error[cause.copy(last_error.data(), last_error.size() - 1)] = '\0';
  return status;
}

taut_status report_exception() noexcept {
  try {
    throw;
  } catch (const Failure& failure) {
    return report(failure.status, failure.cause);
  } catch (const std::invalid_argument& error) {
    return report(TAUT_INVALID_ARGUMENT, error.what());
  } catch (const std::bad_alloc&) {
    return report(TAUT_OUT_OF_MEMORY, "out of memory");
  } catch (const std::length_error&) {
    return report(TAUT_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return report(TAUT_SYSTEM_ERROR, error.what());
  } catch (...) {
    return report(TAUT_SYSTEM_ERROR, "a callback threw an exception");
  }
}

void reject(std::string_view argument, std::string_view complaint) {
  throw Failure{TAUT_INVALID_ARGUMENT, std::string(argument).append(" ").append(complaint)};
}

}  // namespace taut::c

const char* taut_last_error() { return taut::c::last_error.data(); }

const char* taut_version() { return TAUT_VERSION; }

const char* taut_algorithm_name(taut_algorithm algorithm) {
  return taut::c::name_or_unknown<taut::Algorithm>(algorithm);
}

const char* taut_status_name(taut_status status) {
  switch (status) {
    case TAUT_OK:
      return "ok";
    case TAUT_IN_PROGRESS:
      return "in_progress";
    case TAUT_INVALID_ARGUMENT:
      return "invalid_argument";
    case TAUT_BAD_DATA:
      return "bad_data";
    case TAUT_BUFFER_TOO_SMALL:
      return "buffer_too_small";
    case TAUT_CANCELED:
      return "canceled";
    case TAUT_OUT_OF_MEMORY:
      return "out_of_memory";
    case TAUT_SYSTEM_ERROR:
      return "system_error";
    default:
      return taut::c::name_or_unknown<taut::Status>(status);
  }
}
