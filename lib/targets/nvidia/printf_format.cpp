#include "targets/nvidia/printf_format.hpp"

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/Twine.h>
#include <llvm/Support/Regex.h>

#include "bundle/text.hpp"

namespace oclc::targets::nvidia {

std::vector<FormatPiece> splitFormat(std::string_view format) {
  llvm::Regex pattern("^(%[-+ #0-9.]*)(v([0-9]+))?([hl]*)([a-zA-Z])");
  std::vector<FormatPiece> pieces(1);
  for (llvm::StringRef rest = format; !rest.empty();) {
    FormatPiece& piece = pieces.back();
    llvm::SmallVector<llvm::StringRef> groups;
    if (rest.front() != '%' || !pattern.match(rest, &groups)) {
      llvm::StringRef literal = rest.take_front(bundle::startsWith(rest, "%%") ? 2 : 1);
      piece.text += literal;
      rest = rest.drop_front(literal.size());
      continue;
    }
    bool isVector = !groups[3].getAsInteger(10, piece.lanes);
    // Lanes are promoted as scalars are, so only long integers keep their length.
    bool isLong = groups[4] == "l" && llvm::StringRef("diouxX").contains(groups[5]);
    piece.conversion = isVector ? (groups[1] + (isLong ? "l" : "") + groups[5]).str() : groups[0].str();
    rest = rest.drop_front(groups[0].size());
    pieces.emplace_back();
  }
  return pieces;
}

}  // namespace oclc::targets::nvidia
