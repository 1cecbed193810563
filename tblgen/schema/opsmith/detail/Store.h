//===- Store.h - The lists and texts that rules make ----------------------===//

#ifndef OPSMITH_DETAIL_STORE_H
#define OPSMITH_DETAIL_STORE_H

#include "opsmith/detail/Program.h"
#include "opsmith/detail/SmallVector.h"

#include <algorithm>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace opsmith::detail::rule {

/// Any value of the rule language. 0 is false, no id, "" and the empty list.
using Cell = int64_t;
/// A stored list: where it starts, and below that its length.
enum class List : Cell {};
/// A string. Equal strings are equal texts.
enum class Text : Cell {};

/// Holds lists and texts. It allocates only as it grows, and so soon stops.
class Store {
public:
  static Cell length(List Of) { return uint32_t(Of); }
  Cell at(List Of, Cell Index) const {
    if (uint64_t(Index) >= uint32_t(Of))
      return 0;
    return cellsOf(Of)[Index];
  }

  /// A list is made of what is added between `open` and `close`. Others may be
  /// made meanwhile.
  /// @{
  size_t open() const { return Growing.size(); }
  bool add(Cell Element) {
    Growing.push_back(Element);
    return true;
  }
  List close(size_t Opened) {
    return Opened == Growing.size() ? List() : closeFilled(Opened);
  }
  /// @}

  /// Forgets the lists that were made since `mark`, but for those kept.
  /// @{
  size_t mark() const { return MadeSize; }
  void release(size_t Mark) { MadeSize = Mark; }
  /// @}
  List keep(List Of) {
    if (Cell(Of) <= 0)
      return Of;
    const List Copy = listAt(Kept.size(), length(Of));
    Kept.append(cellsOf(Of));
    return List(Cell(Copy) | INT64_MIN);
  }

  List without(List Of, List Others) {
    return length(Of) && length(Others) ? unseen(Of, Others, false) : Of;
  }
  List distinct(List Of) { return length(Of) > 1 ? unseen(Of, Of, true) : Of; }

  /// \p Expand adds the elements that one leads to.
  template <typename Expander> List closure(List Start, Expander Expand) {
    std::unordered_set<Cell> Seen;
    const size_t Opened = open();
    for (Cell I = 0; I < length(Start); ++I)
      add(at(Start, I));
    dropSeen(Opened, Seen);
    for (size_t Next = Opened; Next < Growing.size(); ++Next) {
      const size_t Added = open();
      Expand(Cell{Growing[Next]});
      dropSeen(Added, Seen);
    }
    return close(Opened);
  }

  /// These take rows of an element and its \p Keys keys, and give elements.
  /// @{
  [[gnu::noinline]] List sortBy(List Rows, unsigned Keys) {
    return elements(Rows, ordered(Rows, Keys));
  }
  [[gnu::noinline]] List overlapping(List Rows, unsigned Keys) {
    SmallVector<Cell> Found;
    Cell End = INT64_MIN;
    for (const Cell Row : ordered(Rows, Keys)) {
      const Cell From = at(Rows, Row + 1);
      const Cell To = at(Rows, Row + 2);
      if (From < To && From < End)
        Found.push_back(Row);
      End = From < To ? std::max(End, To) : End;
    }
    return elements(Rows, Found);
  }
  [[gnu::noinline]] List repeats(List Rows, unsigned Keys) {
    if (length(Rows) <= Keys + 1)
      return List();
    unsigned Bits = 2;
    while (length(Rows) >> Bits)
      ++Bits;
    // A hash table of where the first row with each key has its keys.
    SmallVector<uint32_t, 256> Firsts(size_t{1} << Bits);
    const size_t Opened = open();
    for (Cell Row = 0; Row + Keys < length(Rows); Row += Keys + 1) {
      uint64_t Hash = 0;
      for (unsigned Key = 1; Key <= Keys; ++Key)
        Hash = (Hash + uint64_t(at(Rows, Row + Key))) * 0x9E3779B97F4A7C15;
      size_t At = Hash >> (64 - Bits);
      while (Firsts[At] && !areSame(Rows, Firsts[At], Row + 1, Keys))
        At = (At + 1) & (Firsts.size() - 1);
      if (Firsts[At])
        add(at(Rows, Row));
      else
        Firsts[At] = uint32_t(Row + 1);
    }
    return close(Opened);
  }
  /// @}

  [[gnu::noinline]] Text text(std::string Bytes) {
    if (Bytes.empty())
      return Text();
    const auto [Entry, IsNew] =
        Numbers.try_emplace(std::move(Bytes), Text(Texts.size() + 1));
    if (IsNew)
      Texts.push_back(&Entry->first);
    return Entry->second;
  }
  [[gnu::noinline]] Text text(const char *Bytes) {
    return text(std::string(Bytes));
  }
  const char *chars(Text Of) const {
    return Of == Text() ? "" : Texts[Cell(Of) - 1]->c_str();
  }
  [[gnu::noinline]] Text join(Text First, Text Second) {
    return text(std::string(chars(First)) + chars(Second));
  }
  [[gnu::noinline]] Text decimal(Cell Number) {
    return text(std::to_string(Number));
  }
  [[gnu::noinline]] bool startsWith(Text Whole, const char *Start) const {
    return std::string_view(chars(Whole)).rfind(Start, 0) == 0;
  }
  bool startsWith(Text Whole, Text Start) const {
    return startsWith(Whole, chars(Start));
  }
  /// Whether \p Own is one of \p Choices, which need not become texts.
  [[gnu::noinline]] bool
  spells(Text Own, std::initializer_list<const char *> Choices) const {
    return std::any_of(Choices.begin(), Choices.end(), [&](const char *One) {
      return std::strcmp(chars(Own), One) == 0;
    });
  }
  [[gnu::noinline]] List characters(Text Of) {
    const size_t Opened = open();
    for (const char *Next = chars(Of); *Next; ++Next)
      add(static_cast<unsigned char>(*Next));
    return close(Opened);
  }

private:
  static size_t startOf(List Of) { return (Cell(Of) & INT64_MAX) >> 32; }
  static List listAt(size_t Start, size_t Length) {
    return Length ? List(uint64_t{Start} << 32 | Length) : List();
  }

  /// They last until the next list is closed or kept.
  Span<Cell> cellsOf(List Of) const {
    return {(Cell(Of) < 0 ? Kept.begin() : Made.begin()) + startOf(Of),
            size_t(length(Of))};
  }

  [[gnu::noinline]] List closeFilled(size_t Opened) {
    const Span<Cell> Added(Growing.begin() + Opened, Growing.size() - Opened);
    const List Closed = listAt(MadeSize, Added.size());
    Made.truncate(Made.begin() + MadeSize);
    Made.append(Added);
    MadeSize = Made.size();
    Growing.truncate(Growing.begin() + Opened);
    return Closed;
  }

  void dropSeen(size_t From, std::unordered_set<Cell> &Seen) {
    Growing.truncate(
        std::remove_if(Growing.begin() + From, Growing.end(),
                       [&](Cell One) { return !Seen.insert(One).second; }));
  }

  /// The elements of \p Of that \p Others lacks; or with \p Once, the first
  /// of each that it has.
  [[gnu::noinline]] List unseen(List Of, List Others, bool Once) {
    constexpr size_t Few = 16;
    const Span<Cell> Own = cellsOf(Of);
    const Span<Cell> Rest = cellsOf(Others);
    const size_t Opened = open();
    if (Rest.size() <= Few) {
      for (const Cell &One : Own)
        if (const Cell *End = Once ? &One : Rest.end();
            std::find(Rest.begin(), End, One) == End)
          add(One);
      return close(Opened);
    }
    std::vector<Cell> Sorted(Rest.begin(), Rest.end());
    std::sort(Sorted.begin(), Sorted.end());
    std::vector<char> IsTaken(Once ? Sorted.size() : 0);
    for (const Cell One : Own) {
      const auto Found = std::lower_bound(Sorted.begin(), Sorted.end(), One);
      if (Once ? !IsTaken[Found - Sorted.begin()]
               : Found == Sorted.end() || *Found != One)
        add(One);
      if (Once)
        IsTaken[Found - Sorted.begin()] = 1;
    }
    return close(Opened);
  }

  bool areSame(List Rows, Cell First, Cell Second, unsigned Count) const {
    for (unsigned I = 0; I < Count; ++I)
      if (at(Rows, First + I) != at(Rows, Second + I))
        return false;
    return true;
  }

  /// Where each row starts, in the order of their first keys.
  SmallVector<Cell> ordered(List Rows, unsigned Keys) const {
    SmallVector<Cell> Order(length(Rows) / (Keys + 1));
    for (size_t I = 0; I < Order.size(); ++I)
      Order[I] = Cell(I) * (Keys + 1);
    std::sort(Order.begin(), Order.end(), [&](Cell L, Cell R) {
      return std::pair(at(Rows, L + 1), L) < std::pair(at(Rows, R + 1), R);
    });
    return Order;
  }

  List elements(List Rows, Span<Cell> Starts) {
    const size_t Opened = open();
    for (const Cell Row : Starts)
      add(at(Rows, Row));
    return close(Opened);
  }

  SmallVector<Cell, 128> Growing;
  SmallVector<Cell, 128> Made;
  size_t MadeSize = 0; ///< What is past it has been released.
  SmallVector<Cell, 128> Kept;
  std::unordered_map<std::string, Text> Numbers;
  std::vector<const std::string *> Texts;
};

/// Forgets, at its end, the lists that were made since its start.
class ListScope {
public:
  explicit ListScope(Store &In) : In(In), Mark(In.mark()) {}
  ListScope(const ListScope &) = delete;
  ListScope &operator=(const ListScope &) = delete;
  ~ListScope() { In.release(Mark); }

private:
  Store &In;
  size_t Mark;
};

} // namespace opsmith::detail::rule

#endif
