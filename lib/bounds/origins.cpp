#include "bounds/origins.hpp"

#include <llvm/IR/GetElementPtrTypeIterator.h>
#include <llvm/IR/Operator.h>

#include "analysis/address_spaces.hpp"
#include "analysis/llvm_version.hpp"
#include "analysis/program.hpp"
#include "analysis/unit.hpp"
#include "bounds/flatten.hpp"

namespace oclc::bounds {
namespace {

using namespace llvm;

unsigned spaceOf(const Value* pointer) { return pointer->getType()->getPointerAddressSpace(); }

bool isSpir(const Module& module) { return Triple(module.getTargetTriple()).isSPIR(); }

/// NVPTX and AMDGPU have these two the other way round.
unsigned genericSpace(const Module& module) { return isSpir(module) ? analysis::spirGenericSpace : 0; }
unsigned constantSpace(const Module& module) { return isSpir(module) ? analysis::spirConstantSpace : 4; }

/// The pointers that this one is computed from or chosen among.
SmallVector<Value*, 2> sourcesOf(Value* pointer) {
  if (auto* phi = dyn_cast<PHINode>(pointer)) return SmallVector<Value*, 2>(phi->incoming_values());
  if (auto* choice = dyn_cast<SelectInst>(pointer)) return {choice->getTrueValue(), choice->getFalseValue()};
  if (isa<GEPOperator, BitCastOperator, AddrSpaceCastOperator>(pointer))
    return {cast<User>(pointer)->getOperand(0)};
  return {};
}

bool isNull(const Value* pointer) { return isa<ConstantPointerNull, UndefValue>(pointer); }

bool isObject(const Value* pointer) { return isa<Argument, AllocaInst, GlobalVariable>(pointer); }

SmallVector<Value*> rootsOf(Value* pointer) {
  SetVector<Value*> steps;
  steps.insert(pointer);
  SmallVector<Value*> roots;
  for (size_t next = 0; next < steps.size(); ++next) {
    SmallVector<Value*, 2> sources = sourcesOf(steps[next]);
    if (sources.empty()) roots.push_back(steps[next]);
    steps.insert(sources.begin(), sources.end());
  }
  return roots;
}

bool onlyAccesses(const User& user, const Value* pointer) {
  if (const auto* store = dyn_cast<StoreInst>(&user)) return store->getValueOperand() != pointer;
  if (const auto* call = dyn_cast<CallInst>(&user))
    return !call->getType()->isPointerTy() && !call->isInlineAsm();
  return isa<LoadInst, ICmpInst>(user);
}

/// Whether the address may come back from memory, from an integer or from a call such as to_global.
bool escapes(Value* object) {
  SetVector<Value*> derived;
  derived.insert(object);
  for (size_t next = 0; next < derived.size(); ++next)
    for (User* user : derived[next]->users()) {
      // A choice loses the origin if one of its other pointers has none.
      if (isa<PHINode, SelectInst>(user) && !Origins::isTraceable(user)) return true;
      if (is_contained(sourcesOf(user), derived[next]))
        derived.insert(user);
      else if (!onlyAccesses(*user, derived[next]))
        return true;
    }
  return false;
}

Value* offsetOf(GEPOperator& step, const DataLayout& layout, IRBuilder<>& builder) {
  Value* offset = builder.getInt64(0);
  for (auto index = gep_type_begin(step); index != gep_type_end(step); ++index) {
    Value* number = builder.CreateSExtOrTrunc(index.getOperand(), builder.getInt64Ty());
    StructType* record = index.getStructTypeOrNull();
    offset = builder.CreateAdd(
        offset, record ? builder.getInt64(layout.getStructLayout(record)->getElementOffset(
                             cast<ConstantInt>(number)->getZExtValue()))
                       : builder.CreateMul(
                             number, builder.getInt64(layout.getTypeAllocSize(index.getIndexedType()))));
  }
  return offset;
}

Place choose(Value* condition, const Place& first, const Place& second, IRBuilder<>& builder) {
  return {builder.CreateSelect(condition, first.object, second.object),
          builder.CreateSelect(condition, first.offset, second.offset),
          builder.CreateSelect(condition, first.size, second.size)};
}

}  // namespace

Origins::Origins(Function& kernel, const bundle::Kernel& reflection, std::vector<Object>& objects)
    : kernel_(kernel),
      reflection_(reflection),
      layout_(kernel.getParent()->getDataLayout()),
      objects_(objects) {
  for (auto [argument, described] : zip(kernel.args(), reflection.arguments))
    if (described.kind == bundle::ArgumentKind::Pointer || argument.hasPointeeInMemoryValueAttr())
      escaped_.push_back(&argument);
  for (GlobalObject* symbol : analysis::reachableFrom(&kernel))
    if (isa<GlobalVariable>(symbol)) escaped_.push_back(symbol);
  for (Instruction& instruction : kernel.getEntryBlock())
    if (isa<AllocaInst>(instruction)) escaped_.push_back(&instruction);
  erase_if(escaped_, [](Value* object) { return !escapes(object); });
}

bool Origins::isTraceable(Value* pointer) {
  return all_of(rootsOf(pointer), [](Value* root) { return isObject(root) || isNull(root); });
}

Place Origins::trace(Value* pointer) {
  if (auto known = places_.find(pointer); known != places_.end()) return known->second;
  Place place = traceStep(pointer);
  return places_[pointer] = place;
}

Place Origins::traceStep(Value* pointer) {
  if (auto* phi = dyn_cast<PHINode>(pointer)) return tracePhi(*phi);
  SmallVector<Value*, 2> sources = sourcesOf(pointer);
  if (sources.empty()) return addObject(pointer);
  Place place = trace(sources.front());
  // For a constant all of this folds, and the builder needs no position.
  IRBuilder<> builder(kernel_.getContext());
  if (auto* instruction = dyn_cast<Instruction>(pointer)) builder.SetInsertPoint(instruction);
  if (auto* choice = dyn_cast<SelectInst>(pointer))
    return choose(choice->getCondition(), place, trace(sources.back()), builder);
  if (auto* step = dyn_cast<GEPOperator>(pointer))
    place.offset = builder.CreateAdd(place.offset, offsetOf(*step, layout_, builder));
  return place;
}

Place Origins::tracePhi(PHINode& phi) {
  IRBuilder<> builder(&phi);
  PHINode* object = builder.CreatePHI(builder.getInt32Ty(), phi.getNumIncomingValues());
  PHINode* offset = builder.CreatePHI(builder.getInt64Ty(), phi.getNumIncomingValues());
  PHINode* size = builder.CreatePHI(builder.getInt64Ty(), phi.getNumIncomingValues());
  places_[&phi] = {object, offset, size};
  for (auto [value, block] : zip(phi.incoming_values(), phi.blocks())) {
    Place incoming = trace(value);
    object->addIncoming(incoming.object, block);
    offset->addIncoming(incoming.offset, block);
    size->addIncoming(incoming.size, block);
  }
  return {object, offset, size};
}

Place Origins::addObject(Value* variable) {
  IRBuilder<> builder(&*kernel_.getEntryBlock().getFirstInsertionPt());
  Place place{builder.getInt32(objects_.size()), builder.getInt64(0), builder.getInt64(0)};
  Object& object = objects_.emplace_back(declarationOf(*variable));
  if (isNull(variable)) return place;

  Type* type = nullptr;
  auto* argument = dyn_cast<Argument>(variable);
  if (argument) {
    const bundle::Argument& described = reflection_.arguments[argument->getArgNo()];
    object = {described.name, "", described.size, analysis::locationOf(kernel_)};
    type = argument->getPointeeInMemoryValueType();
  } else {
    auto* slot = dyn_cast<AllocaInst>(variable);
    type = slot ? slot->getAllocatedType() : cast<GlobalVariable>(variable)->getValueType();
  }
  unsigned space = spaceOf(variable);
  object.space = argument && type                               ? "private"
                 : space == analysis::globalSpace               ? "global"
                 : space == analysis::localSpace                ? "local"
                 : space == constantSpace(*kernel_.getParent()) ? "constant"
                                                                : "private";
  if (!type) {
    Value* log = kernel_.getArg(kernel_.arg_size() - 1);
    Type* word = builder.getInt64Ty();
    place.size = builder.CreateLoad(word, builder.CreateConstGEP1_32(word, log, argument->getArgNo()));
    return place;
  }
  place.size = builder.getInt64(layout_.getTypeAllocSize(type));
  object.elementBytes = 0;
  while (type->isArrayTy()) {
    type = type->getArrayElementType();
    object.elementBytes = layout_.getTypeAllocSize(type);
  }
  return place;
}

Place Origins::search(Value* pointer, Value* start, Value* bytes, IRBuilder<>& builder) {
  const Module& module = *kernel_.getParent();
  Type* word = builder.getInt64Ty();
  Type* bytePointer = analysis::pointerTo(builder.getInt8Ty(), spaceOf(pointer));
  Value* address = builder.CreatePtrToInt(pointer, word);
  Value* zero = builder.getInt64(0);

  Place best = trace(ConstantPointerNull::get(cast<PointerType>(bytePointer)));
  best.offset = address;
  Value* leastDistance = builder.CreateOr(builder.CreateAdd(address, start), 1);
  for (Value* object : escaped_) {
    if (spaceOf(object) != spaceOf(pointer) &&
        (spaceOf(pointer) != genericSpace(module) || spaceOf(object) == constantSpace(module)))
      continue;
    Place place = trace(object);
    Value* base = builder.CreatePointerBitCastOrAddrSpaceCast(object, bytePointer);
    place.offset = builder.CreateSub(address, builder.CreatePtrToInt(base, word));
    Value* first = builder.CreateAdd(place.offset, start);
    Value* beyond = builder.CreateSub(builder.CreateAdd(first, bytes), place.size);
    Value* distance =
        builder.CreateSelect(builder.CreateICmpSLT(first, zero), builder.CreateNeg(first),
                             builder.CreateSelect(builder.CreateICmpSGT(beyond, zero), beyond, zero));
    Value* isNearer = builder.CreateICmpULT(distance, leastDistance);
    best = choose(isNearer, place, best, builder);
    leastDistance = builder.CreateSelect(isNearer, distance, leastDistance);
  }
  return best;
}

}  // namespace oclc::bounds
