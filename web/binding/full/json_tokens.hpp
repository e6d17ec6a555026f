#pragma once

// library/json.ts sends a JSON value token by token.

#include <string>
#include <string_view>

#include "../records.hpp"
#include "taut/maps/json.hpp"

namespace taut::binding {

/// What `taut_json_add` has been sent.
JsonBuilder& sent_json();

/// False means that the value is past a limit, which the call that takes it will report.
template <class Builder>
bool add_token(Builder& builder, Token token, double number, std::string_view text) {
  switch (token) {
    case Token::flag:
      return builder.add({number != 0});
    case Token::number:
      return builder.add({number});
    case Token::text:
      return builder.add({std::string(text)});
    case Token::list:
      return builder.add({Json::List()});
    case Token::object:
      return builder.add({Json::Object()});
    case Token::key:
      builder.key(std::string(text));
      return true;
    case Token::close:
      builder.close();
      return true;
    case Token::null:
      break;
  }
  return builder.add({});
}

}  // namespace taut::binding
