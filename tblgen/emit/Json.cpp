//===- Json.cpp - operations.json -----------------------------------------===//
//
// schemas/operations.schema.json describes it. Each named thing has a line of
// its own, so that a change to one is a small diff.
//
//===----------------------------------------------------------------------===//

#include "emit/Prose.h"
#include "emit/TableSet.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace opsmith::tblgen {
namespace {

class JsonPrinter {
public:
  explicit JsonPrinter(const Emission &E) : E(E), M(E.M), OS(E.OS) {}
  void print();

private:
  /// Prints the object \p Key, with a member for each of \p Items.
  template <typename Range, typename Namer, typename Printer>
  void section(StringRef Key, const Range &Items, Namer NameOf, Printer Print) {
    OS << ",\n\"" << Key << "\": {";
    ListSeparator Between(",");
    for (const auto &Item : Items) {
      OS << Between << "\n  " << textOf(NameOf(Item)) << ": ";
      J = std::make_unique<json::OStream>(OS);
      J->object([&] { Print(Item); });
    }
    OS << "\n}";
  }
  /// Prints an array of objects, unless it would be empty and \p IsNeeded is
  /// not set.
  template <typename Range, typename Printer>
  void list(StringRef Key, const Range &Items, Printer Print,
            bool IsNeeded = false) {
    if (IsNeeded || !Items.empty())
      J->attributeArray(Key, [&] {
        for (const auto &Item : Items)
          J->object([&] { Print(Item); });
      });
  }
  static json::Value textOf(StringRef Text) {
    return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
  }
  void text(StringRef Key, StringRef Text) {
    if (!Text.empty())
      J->attribute(Key, textOf(Text));
  }
  void texts(StringRef Key, ArrayRef<std::string> Texts) {
    if (!Texts.empty())
      J->attribute(Key, json::Array(map_range(Texts, textOf)));
  }
  void flag(StringRef Key, bool IsSet) {
    if (IsSet)
      J->attribute(Key, true);
  }
  void expr(StringRef Key, const Expr &E) {
    J->attributeBegin(Key);
    expr(E);
    J->attributeEnd();
  }

  void expr(const Expr &E);
  void exprs(StringRef Key, ArrayRef<Expr> All);
  void operands(StringRef Key, ArrayRef<Operand> All, bool IsNeeded = false);
  void parameters(ArrayRef<Parameter> All);
  void availability(const Availability &A);
  void rule(const Rule &R);
  void checks(const Checks &C);
  void kind(const Kind &K);
  void function(const Function &F);
  void instruction(const Instruction &Inst);
  void operation(const DxilOp &Op);
  void structure(const DxilType &Type);

  const Emission &E;
  const Model &M;
  raw_ostream &OS;
  std::unique_ptr<json::OStream> J;
};

} // namespace

/// DXIL's enums share no name with SPIR-V's in the records, where they have a
/// prefix.
static std::string jsonNameOf(const Kind &K) {
  return (K.IsDxil ? "DXIL." : "") + K.Name;
}
static std::string jsonNameOf(ExprType S) {
  if (S.Is == ExprType::List)
    return "List";
  return S.Of ? jsonNameOf(*S.Of) : nameOf(S);
}

static std::vector<std::string> caseNames(ArrayRef<const Case *> Cases) {
  std::vector<std::string> Names;
  for (const Case *C : Cases)
    Names.push_back(C->Name);
  return Names;
}

static StringRef countOf(Quantifier Count) {
  return Count == Quantifier::One        ? ""
         : Count == Quantifier::Optional ? "optional"
                                         : "repeated";
}

void JsonPrinter::exprs(StringRef Key, ArrayRef<Expr> All) {
  J->attributeArray(Key, [&] {
    for (const Expr &E : All)
      expr(E);
  });
}

void JsonPrinter::expr(const Expr &E) {
  if (E.Is == Expr::Number)
    return E.Result.Is == ExprType::Bool ? J->value(E.Value != 0)
                                         : J->value(E.Value);
  if (E.Is == Expr::String)
    return J->value(textOf(E.Name));
  J->object([&] {
    if (E.Is == Expr::Variable) {
      text("var", E.Name);
    } else if (E.Is == Expr::CaseName) {
      text("case", E.Enumerant->Name);
      J->attribute("value", E.Enumerant->Value);
    } else if (E.Is == Expr::OpcodeName) {
      text("case", E.Inst ? E.Inst->Name : E.Name);
      text("set", E.Inst && E.Inst->Set ? E.Inst->Set->ImportName : "");
      J->attribute("value", E.Inst ? E.Inst->Opcode
                                   : find_if(M.Dxil.Ops, [&](const DxilOp &Op) {
                                       return Op.Name == E.Name;
                                     })->Opcode);
    } else {
      text(E.Callee ? "call" : "convert",
           E.Callee ? E.Callee->Name : jsonNameOf(E.Result));
      text("each", E.Name);
      text("so_far", E.SoFar);
      exprs("args", E.Args);
    }
  });
}

void JsonPrinter::operands(StringRef Key, ArrayRef<Operand> All,
                           bool IsNeeded) {
  list(
      Key, All,
      [&](const Operand &O) {
        text("name", O.Name);
        text("kind", O.Of->Name);
        text("count", countOf(O.Count));
      },
      IsNeeded);
}

void JsonPrinter::parameters(ArrayRef<Parameter> All) {
  list(
      "parameters", All,
      [&](const Parameter &P) {
        text("name", P.Name);
        text("sort", jsonNameOf(P.Takes));
      },
      true);
}

void JsonPrinter::availability(const Availability &A) {
  J->attributeObject("availability", [&] {
    texts("capabilities", caseNames(A.Capabilities));
    texts("extensions", A.Extensions);
    text("capability_waived_by", A.CapabilityWaivedBy);
    text("version",
         A.Version == Availability::Never ? "" : spellVersion(A.Version));
    text("last_version", A.LastVersion == Availability::Never
                             ? ""
                             : spellVersion(A.LastVersion));
    flag("capability_vouches_for_version", A.CapabilityVouchesForVersion);
  });
}

void JsonPrinter::rule(const Rule &R) {
  text("id", R.Id);
  text("text", R.Text);
  text("vuid", R.Vuid);
  text("alias", R.Alias);
  flag("strict", R.Strict);
  text("source", fileOf(R.Source));
  expr(R.IsNeed ? "when" : "holds", R.Condition);
  texts("capabilities", caseNames(R.AnyOf));
  text("extension", R.Extension);
  text("version",
       R.Version == Availability::Never ? "" : spellVersion(R.Version));
}

void JsonPrinter::checks(const Checks &C) {
  flag("strict", C.Strict);
  flag("whole_module", C.WholeModule);
  list("names", C.Operands, [&](const Binding &B) {
    text("name", B.Name);
    text("sort", jsonNameOf(B.Is));
    J->attribute("position", B.Position);
    text("count", countOf(B.Count));
    if (B.At.Is != Expr::Number)
      expr("at", B.At);
  });
  list("slots", C.Slots, [&](const SlotCheck &Slot) {
    rule(Slot.Check);
    text("operand", Slot.Subject ? Slot.Subject->Name : "");
  });
  list("derived", C.Values, [&](const Derived &D) {
    text("name", D.Name);
    expr("value", D.Value);
  });
  for (auto [Key, Rules] :
       {std::pair("gates", &C.Gates), std::pair("rules", &C.Rules),
        std::pair("needs", &C.Needs)})
    list(Key, *Rules, [&](const Rule &R) { rule(R); });
  list("masks", C.Masks, [&](const MaskUse &Use) {
    text("mask", Use.Checks->Name);
    J->attribute("position", Use.Position);
    exprs("args", Use.Args);
  });
  if (C.ResultType)
    expr("result_type", *C.ResultType);
}

void JsonPrinter::kind(const Kind &K) {
  text("category", K.Category);
  flag("mask", K.IsMask);
  operands("bases", K.Bases);
  if (K.IsEnum)
    J->attributeObject("cases", [&] {
      for (const Case *C : K.Cases)
        J->attributeObject(C->Name, [&] {
          J->attribute("value", C->Value);
          texts("aliases", C->Aliases);
          operands("operands", C->Params);
          if (!K.IsDxil)
            availability(C->Needs);
        });
    });
}

void JsonPrinter::function(const Function &F) {
  static constexpr StringRef Forms[] = {"builtin", "define", "table",
                                        "field",   "trait",  "builtin"};
  text("form", Forms[F.Is]);
  parameters(F.Params);
  text("result", jsonNameOf(F.Result));
  flag("variadic", F.Variadic);
  flag("cached", F.IsCached);
  flag("optional", F.IsOptional);
  if (F.OnCycle)
    expr("on_cycle", *F.OnCycle);
  if (F.Is == Function::Define)
    expr("body", F.Body);
  list("rows", F.Rows, [&](const TableRow &Row) {
    J->attribute("keys", json::Array(map_range(Row.Keys, [](const Case *C) {
                   return C->Value;
                 })));
    expr("value", Row.Value);
  });
  if (F.Is == Function::Field || F.Is == Function::Trait)
    J->attribute("opcodes",
                 json::Array(map_range(F.Members, [](const Instruction *Inst) {
                   return Inst->Opcode;
                 })));
  if (F.Is == Function::Field)
    J->attribute("position", F.Position);
}

void JsonPrinter::instruction(const Instruction &Inst) {
  J->attribute("opcode", Inst.Opcode);
  text("set", Inst.Set ? Inst.Set->ImportName : "");
  texts("aliases", Inst.Aliases);
  text("result", Inst.HasType        ? "typed"
                 : Inst.DeclaresType ? "type"
                 : Inst.HasResult    ? "untyped"
                                     : "none");
  operands("operands", Inst.Operands, true);
  availability(Inst.Needs);
  list("checks", Inst.Specs, [&](const Checks &C) { checks(C); });
}

void JsonPrinter::operation(const DxilOp &Op) {
  auto Since = [&](unsigned Minor) {
    text("since", "6." + std::to_string(Minor));
  };
  J->attribute("opcode", Op.Opcode);
  text("class", Op.Class->Symbol);
  text("summary", Op.Summary);
  Since(Op.Since);
  text("result", spellType(*Op.Class->Result));
  list(
      "operands", Op.Class->Operands,
      [&](const DxilOperand &O) {
        text("name", O.Name);
        text("type", spellType(*O.Type));
        J->attribute("constant", O.IsConstant);
        text("values", O.Values ? jsonNameOf(*O.Values) : "");
        if (O.Max >= 0)
          J->attribute("max", O.Max);
      },
      true);
  list("overloads", Op.Overloads, [&](const auto &Entry) {
    Since(Entry.first);
    list(
        "variables", Entry.second,
        [&](const DxilTypeSet &Set) {
          texts("scalars", scalarNames(M.Dxil, Set.Scalars));
          texts("vectors", scalarNames(M.Dxil, Set.Vectors));
          flag("object", Set.Object);
          if (Set.UserStruct)
            J->attribute("struct_address_space", Set.AddressSpace);
        },
        true);
  });
  for (const auto &[Key, All, Entries] :
       {std::tuple("stages", &M.Dxil.Stages, Op.Stages),
        std::tuple("attributes", &M.Dxil.Attributes, attributesOf(Op))})
    list(Key, Entries, [&, All = All](const auto &Entry) {
      Since(Entry.first);
      J->attribute("names", json::Array(map_range(flagNames(*All, Entry.second),
                                                  textOf)));
    });
  texts("properties", flagNames(M.Dxil.Properties, Op.Properties));
  list("checks", Op.Specs, [&](const Checks &C) { checks(C); });
}

void JsonPrinter::structure(const DxilType &Type) {
  list(
      "forms", Type.Family->Forms,
      [&](const DxilForm &Form) {
        text("name", "dx.types." + Form.Name);
        J->attribute("members", json::Array(map_range(
                                    Form.Members, [](const DxilType *Member) {
                                      return spellType(*Member);
                                    })));
        texts("for_scalars", scalarNames(M.Dxil, Form.Scalars));
        flag("for_vectors", Form.ForVectors);
        flag("for_native_16", Form.ForNative16);
      },
      true);
}

void JsonPrinter::print() {
  auto Named = [](const auto &Item) { return Item.Name; };
  OS << "{\n\"version\": " << JsonVersion;
  if (!E.Grammar.Revision.empty())
    OS << ",\n\"grammar_revision\": " << textOf(E.Grammar.Revision);
  if (!E.Grammar.LeftOut.empty())
    OS << ",\n\"left_out\": "
       << json::Value(json::Array(map_range(E.Grammar.LeftOut, textOf)));
  section(
      "kinds", M.Kinds, [](const Kind &K) { return jsonNameOf(K); },
      [&](const Kind &K) { kind(K); });
  section("functions", M.Functions, Named,
          [&](const Function &F) { function(F); });
  section("masks", M.Spirv.Masks, Named, [&](const MaskChecks &Mask) {
    text("kind", Mask.Of->Name);
    parameters(Mask.Context);
    J->attributeObject("whole", [&] { checks(Mask.Body); });
    list("bits", Mask.Bits, [&](const BitChecks &Bit) {
      text("bit", Bit.Bit->Name);
      checks(Bit.Body);
    });
  });
  section("targets", M.Spirv.Targets, Named, [&](const TargetEnv &Env) {
    text("api", Env.Api->Name);
    text("api_version", spellVersion(Env.ApiVersion));
    text("spirv_version", spellVersion(Env.SpirvVersion));
  });
  section("spirv", make_pointee_range(M.Spirv.Instructions), fullName,
          [&](const Instruction &Inst) { instruction(Inst); });
  std::map<std::string, const DxilType *> Structs;
  for (const DxilType &Type : M.Dxil.Types)
    if (Type.Family)
      Structs.emplace(StringRef(spellType(Type)).split('<').first, &Type);
  section(
      "dxil_structs", Structs, [](const auto &Entry) { return Entry.first; },
      [&](const auto &Entry) { structure(*Entry.second); });
  section("dxil", M.Dxil.Ops, Named, [&](const DxilOp &Op) { operation(Op); });
  std::map<std::string, std::vector<const SubjectChecks *>> Subjects;
  for (const SubjectChecks &Subject : M.Subjects)
    Subjects[Subject.Subject].push_back(&Subject);
  section(
      "subjects", Subjects, [](const auto &Entry) { return Entry.first; },
      [&](const auto &Entry) {
        list("checks", Entry.second, [&](const SubjectChecks *Subject) {
          list("over", Subject->Over, [&](const Derived &Choice) {
            text("name", Choice.Name);
            expr("value", Choice.Value);
          });
          checks(Subject->Body);
        });
      });
  printCompiledJson(E);
  OS << "\n}\n";
}

void emitJson(const Emission &E) { JsonPrinter(E).print(); }

} // namespace opsmith::tblgen
