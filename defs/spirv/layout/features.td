// Which layout features of a device a module's blocks call for.

// Whether memory of a type obeys a layout.
def ObeysLayout : Define<Bool, (ins Type:$type, BlockLayout:$layout),
  (All (PartsObey $type, $layout), (ArraysObey $type, $layout, (All)),
       (Implies (IsRelaxedLayout $layout), (Below (StraddlingPlace $type, 0), 0)))>;

// Whether all buffers and push constants obey their layout on a device that has, or
// lacks, the relaxed, the uniform standard and the scalar block layout.
def BlocksFit : Define<Bool, (ins Bool:$relaxed, Bool:$standard, Bool:$scalar),
  (Every (LaidOutViews):$view,
         (Any (ViewsWorkgroup $view),
              (ObeysLayout (ViewedData $view), (LayoutWith $view, $relaxed, $standard, $scalar))))>;

// The same for blocks in Workgroup memory, whose scalar layout is a feature of its own.
def WorkgroupBlocksFit : Define<Bool, (ins Bool:$relaxed, Bool:$scalar),
  (Every (LaidOutViews):$view,
         (Implies (ViewsWorkgroup $view),
                  (ObeysLayout (ViewedData $view), (LayoutWith $view, $relaxed, (All), $scalar))))>;
