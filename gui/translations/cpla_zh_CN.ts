<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>cpla</name>
    <message>
        <source>{option} needs two classes, and there are {count:,}. Choose one to stand against the rest with {positive}</source>
        <translation>{option}需要两个类别，而现在有 {count:,} 个。请用{positive}选出一类与其余各类区分</translation>
    </message>
    <message>
        <source>The search for the fewest errors takes up to {most_features:,} features and {most_values:,} values, but this data has {rows:,} rows of {features:,} features. Use {pocket}, which has no such limit.</source>
        <translation>搜索最少错误最多支持 {most_features:,} 个特征、{most_values:,} 个数值，而这份数据有 {rows:,} 个样本、{features:,} 个特征。请改用没有此限制的{pocket}算法。</translation>
    </message>
    <message>
        <source>The training data never had {new} in {column}. Such rows get 0 for each of that column&apos;s categories.</source>
        <translation>训练数据的{column}中从未出现 {new}。这些行在该列的各个类别上都记为 0。</translation>
    </message>
    <message>
        <source>{rows:,} rows times {categories:,} categories are more than the limit of {limit:,}; leave out the columns that have the most categories</source>
        <translation>{rows:,} 行乘以 {categories:,} 个类别，超出了上限 {limit:,}；请排除类别最多的列</translation>
    </message>
    <message>
        <source>{first} and {more:,} more</source>
        <translation>{first}，以及另外 {more:,} 个</translation>
    </message>
    <message>
        <source>{polynomial} on {features:,} features makes more than {limit:,} columns; lower the degree, or use {kernel}</source>
        <translation>对 {features:,} 个特征使用{polynomial}，生成的列会超过 {limit:,} 个；请降低次数，或改用{kernel}</translation>
    </message>
    <message>
        <source>{polynomial} makes {rows:,} × {width:,} values, which is over the limit of {limit} GiB; lower the degree, or use {kernel}</source>
        <translation>{polynomial}会生成 {rows:,} × {width:,} 个数值，超出了 {limit} GiB 的上限；请降低次数，或改用{kernel}</translation>
    </message>
    <message>
        <source>Left out {columns}: free text is not a feature.</source>
        <translation>已排除{columns}：自由文本不能作为特征。</translation>
    </message>
    <message>
        <source>{option} must be at most {limit:,}</source>
        <translation>{option}不能超过 {limit:,}</translation>
    </message>
    <message>
        <source>the poly kernel would overflow or underflow on these rows ({base:.3g} to the power {degree}); use {standardize}, or another gamma or degree</source>
        <translation>多项式核在这些样本上会上溢或下溢（{base:.3g} 的 {degree} 次方）；请使用{standardize}，或调整 γ 或次数</translation>
    </message>
    <message>
        <source>{option} names {label!r}, which is not among the labels: {labels}</source>
        <translation>{option}指定了 {label!r}，但它不在以下标签之中：{labels}</translation>
    </message>
    <message>
        <source>y has the label {label} at row {row}, but the model&apos;s classes are {classes}</source>
        <translation>y 中样本 {row} 的标签是 {label}，而模型的类别是 {classes}</translation>
    </message>
    <message>
        <source>{positive} is not among the labels, which are {labels}</source>
        <translation>标签中没有{positive}；现有的标签是 {labels}</translation>
    </message>
    <message>
        <source>the labels are fractions ({labels}), so they look like a regression target and not like classes. Turn them into classes, or choose one to stand against the rest with {positive}</source>
        <translation>标签是小数（{labels}），看起来是回归的目标值，而不是类别。请先转换成类别，或用{positive}选出一类与其余各类区分</translation>
    </message>
    <message>
        <source>there are {count:,} classes, and the limit is {limit:,}</source>
        <translation>共有 {count:,} 个类别，而上限是 {limit:,}</translation>
    </message>
    <message>
        <source>the labels {first!r} and {second!r} differ only in letter case, spaces or Unicode form. Spell them alike or, if they are two classes, give them different names</source>
        <translation>标签 {first!r} 和 {second!r} 仅在大小写、空格或 Unicode 形式上有区别。请统一写法；如果确实是两个类别，请改用不同的名称</translation>
    </message>
    <message>
        <source>there is only one class, {label}, and nothing says whether it is positive or negative; use -1 and 1, 0 and 1 or booleans, or name it with {positive}</source>
        <translation>只有 {label} 这一个类别，无法判断它是正类还是负类；请使用 -1 和 1、0 和 1 或布尔值，或用{positive}指定</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>第 {row} 行第 {column} 列</translation>
    </message>
    <message>
        <source>row {row}, column {column} ({name!r})</source>
        <translation>第 {row} 行第 {column} 列（{name!r}）</translation>
    </message>
    <message>
        <source>every value in {name} is under {limit:g} in size, so scores would underflow; rescale them</source>
        <translation>{name} 中所有值的绝对值都小于 {limit:g}，得分会下溢；请重新缩放</translation>
    </message>
    <message>
        <source>{name} has {value:g} at {place}; above {limit:g} scores could overflow, so rescale it</source>
        <translation>{name} 在{place}的值是 {value:g}；超过 {limit:g} 时得分可能溢出，请重新缩放</translation>
    </message>
    <message>
        <source>{option} must be one of {choices}, not {value!r}</source>
        <translation>{option}必须是 {choices} 之一，不能是 {value!r}</translation>
    </message>
    <message>
        <source>{option} must be from {low:g} to {high:g}, not {number!r}</source>
        <translation>{option}必须在 {low:g} 到 {high:g} 之间，不能是 {number!r}</translation>
    </message>
    <message>
        <source>{option} must be a whole number, not {number!r}</source>
        <translation>{option}必须是整数，不能是 {number!r}</translation>
    </message>
    <message>
        <source>{option} must be at least 1, or -1 for all CPUs, not 0</source>
        <translation>{option}至少为 1，或用 -1 表示全部 CPU，不能是 0</translation>
    </message>
    <message>
        <source>{option} must be 0 or at least {low:g} in size, or it underflows; it is {number!r}</source>
        <translation>{option}必须为 0，或绝对值不小于 {low:g}，否则会下溢；当前是 {number!r}</translation>
    </message>
    <message>
        <source>{option} is an option of {takers}, not of {algorithm}</source>
        <translation>{option}是 {takers} 的选项，不适用于 {algorithm}</translation>
    </message>
    <message>
        <source>{option} needs an order that has epochs, such as {cyclic}; {order} has none</source>
        <translation>{option}需要分轮次的顺序，例如{cyclic}；{order}不分轮次</translation>
    </message>
    <message>
        <source>{option} has no effect with the {kernel} kernel; it goes with {other}</source>
        <translation>{option}对 {kernel} 核不起作用；它需要配合{other}使用</translation>
    </message>
    <message>
        <source>{classes:,} classes of {features:,} features need more than the limit of {limit:,} weights</source>
        <translation>{classes:,} 个类别、{features:,} 个特征所需的权重超出了 {limit:,} 个的上限</translation>
    </message>
    <message>
        <source>{init} must have a row of {count} entries for each of the {classes} classes, not shape {shape}</source>
        <translation>{init}必须为 {classes} 个类别各给出一行，每行 {count} 个数，形状不能是 {shape}</translation>
    </message>
    <message>
        <source>{init} must have {count} entries, the bias and then one for each feature, not shape {shape}</source>
        <translation>{init}必须有 {count} 个数：先是偏置，然后每个特征一个；形状不能是 {shape}</translation>
    </message>
    <message>
        <source>{init} has {value} at entry {place}; weights must be finite and at most {limit:g}</source>
        <translation>{init}的第 {place} 项是 {value}；权重必须是有限值，且不超过 {limit:g}</translation>
    </message>
    <message>
        <source>{eta} makes steps of size {reach:g}, so scores would overflow or underflow</source>
        <translation>{eta}使每一步的大小达到 {reach:g}，得分会上溢或下溢</translation>
    </message>
    <message>
        <source>every row has a weight of zero, so there is nothing to train on</source>
        <translation>所有样本的权重都是 0，没有可用于训练的数据</translation>
    </message>
    <message>
        <source>the largest weight is {largest:g}, and it must be from {low:g} to {high:g}; rescale the weights</source>
        <translation>最大的权重是 {largest:g}，而它必须在 {low:g} 到 {high:g} 之间；请重新缩放权重</translation>
    </message>
    <message>
        <source>the weight of row {row} is {weight:g}; a weight must be finite and not negative</source>
        <translation>样本 {row} 的权重是 {weight:g}；权重必须是非负的有限值</translation>
    </message>
    <message>
        <source>{option} gives {label!r} the weight {weight!r}; a weight must be finite and not negative</source>
        <translation>{option}给 {label!r} 的权重是 {weight!r}；权重必须是非负的有限值</translation>
    </message>
    <message>
        <source>{path} was trained with a callable kernel, and a file holds no code; pass the same function to cpla.load(path, kernel=...)</source>
        <translation>{path} 是用自定义核函数训练的，而文件不保存代码；请把同一个函数传给 cpla.load(path, kernel=...)</translation>
    </message>
    <message>
        <source>the archive holds {files}; choose with {sheet}</source>
        <translation>压缩包中有 {files}；请用{sheet}选择</translation>
    </message>
    <message>
        <source>the archive unpacks to more than the limit of {free} MiB plus {growth} times its own size; if it is real data, unpack it first</source>
        <translation>压缩包解压后超出上限（{free} MiB 加上自身大小的 {growth} 倍）；如果确实是数据，请先解压</translation>
    </message>
    <message>
        <source>the archive is damaged, locked or cut short ({cause})</source>
        <translation>压缩包已损坏、已加密或不完整（{cause}）</translation>
    </message>
    <message>
        <source>the arrays are {names}; save the features as X and the labels as y</source>
        <translation>文件中的数组是 {names}；请把特征保存为 X，标签保存为 y</translation>
    </message>
    <message>
        <source>X has shape {X} and y has {y}; they need one row and one label a point</source>
        <translation>X 的形状是 {X}，y 是 {y}；每个点都需要一行特征和一个标签</translation>
    </message>
    <message>
        <source>X has one column for each label, so its columns are the points.</source>
        <translation>X 的每一列对应一个标签，因此把各列视为样本点。</translation>
    </message>
    <message>
        <source>the array holds pickled objects, which are not safe to load; save numbers or strings</source>
        <translation>数组含有 pickle 对象，加载不安全；请保存为数字或字符串</translation>
    </message>
    <message>
        <source>the array declares {size:,} bytes, and the file holds {held:,}</source>
        <translation>数组声明了 {size:,} 字节，而文件中只有 {held:,} 字节</translation>
    </message>
    <message>
        <source>row {row}, column {column}: {value} is not a finite number that floating point holds exactly</source>
        <translation>第 {row} 行第 {column} 列：{value} 不是浮点数能精确表示的有限值</translation>
    </message>
    <message>
        <source>the array&apos;s text is damaged</source>
        <translation>数组中的文本已损坏</translation>
    </message>
    <message>
        <source>the array&apos;s header is damaged</source>
        <translation>数组的文件头已损坏</translation>
    </message>
    <message>
        <source>the array has shape {shape}; a table has two dimensions</source>
        <translation>数组的形状是 {shape}，而表格应当是二维的</translation>
    </message>
    <message>
        <source>the array holds {kind} values, and features must be real numbers</source>
        <translation>数组保存的是 {kind} 类型的值，而特征必须是实数</translation>
    </message>
    <message>
        <source>the sheet {name}</source>
        <translation>工作表 {name}</translation>
    </message>
    <message>
        <source>the sheet {name} ({option} chooses another: {others})</source>
        <translation>工作表 {name}（可用{option}另选：{others}）</translation>
    </message>
    <message>
        <source>Read {sheet}.</source>
        <translation>已读取{sheet}。</translation>
    </message>
    <message>
        <source>MATLAB files of version 7.3 cannot be read; save it again with the option -v7</source>
        <translation>无法读取 7.3 版的 MATLAB 文件；请使用 -v7 选项重新保存</translation>
    </message>
    <message>
        <source>the reader for this kind of file could not start ({cause})</source>
        <translation>无法启动此类文件的读取程序（{cause}）</translation>
    </message>
    <message>
        <source>the file is damaged, or it needs more memory than the limit of {free} MiB plus {ratio} times its size</source>
        <translation>文件已损坏，或所需内存超出上限（{free} MiB 加上文件大小的 {ratio} 倍）</translation>
    </message>
    <message>
        <source>the file cannot be read ({cause})</source>
        <translation>无法读取文件（{cause}）</translation>
    </message>
    <message>
        <source>there is no such sheet, or it is empty; the sheets are {names}</source>
        <translation>该工作表不存在或为空；现有的工作表是 {names}</translation>
    </message>
    <message>
        <source>in {sheet}, {problem}</source>
        <translation>在{sheet} 中，{problem}</translation>
    </message>
    <message>
        <source>Left out {columns}.</source>
        <translation>已排除{columns}。</translation>
    </message>
    <message>
        <source>no label column was found among {names}; choose one with {label}, by name or by position from 0, or give a file of labels with {labels}</source>
        <translation>在 {names} 中没有找到标签列；请用{label}按名称或位置（从 0 开始）指定，或用{labels}提供标签文件</translation>
    </message>
    <message>
        <source>a sparse file has no columns to choose from; only its labels and its features</source>
        <translation>稀疏格式的文件没有可选的列，只有标签和特征</translation>
    </message>
    <message>
        <source>a column is chosen twice among the features, the label and those to drop</source>
        <translation>有一列在特征、标签和要排除的列中被重复选择</translation>
    </message>
    <message>
        <source>{columns} leaves no column for the features</source>
        <translation>{columns}没有留下任何可作为特征的列</translation>
    </message>
    <message>
        <source>the label, {column}, has only one value; to use {other} say {option}, or else name the features with {columns}</source>
        <translation>标签（{column}）只有一种取值；如要改用{other}，请设置{option}，否则请用{columns}指定特征</translation>
    </message>
    <message>
        <source>Left out {column}, which identifies the rows.</source>
        <translation>已排除{column}，它只是各行的编号。</translation>
    </message>
    <message>
        <source>Left out {column}, which holds free text or dates.</source>
        <translation>已排除{column}，其内容是自由文本或日期。</translation>
    </message>
    <message>
        <source>{column} could be an id or a feature; leave it out with {drop}, or keep it with {columns}</source>
        <translation>{column}可能是编号，也可能是特征；请用{drop}排除，或用{columns}保留</translation>
    </message>
    <message>
        <source>no column of numbers or categories is left for the features; if the cells were not split, say {separator}</source>
        <translation>没有剩下可作为特征的数值列或类别列；如果单元格没有正确拆分，请设置{separator}</translation>
    </message>
    <message>
        <source>{label} takes one column, not a range</source>
        <translation>{label}只能指定一列，不能是范围</translation>
    </message>
    <message>
        <source>The label is {column}, since {option} counts from 0.</source>
        <translation>标签是{column}，因为{option}从 0 开始计数。</translation>
    </message>
    <message>
        <source>the share to hold out must lie between 0 and 1, not {share}</source>
        <translation>留出的比例必须在 0 和 1 之间，不能是 {share}</translation>
    </message>
    <message>
        <source>the split leaves no training rows or no test rows; hold out another share</source>
        <translation>这样划分后训练集或测试集为空；请换一个留出比例</translation>
    </message>
    <message>
        <source>the separator must be one character, not {value}</source>
        <translation>分隔符必须是单个字符，不能是 {value}</translation>
    </message>
    <message>
        <source>{classes} takes two labels or more</source>
        <translation>{classes}至少需要两个标签</translation>
    </message>
    <message>
        <source>say {one} or {other}, not {value}</source>
        <translation>请设置{one}或{other}，不能是 {value}</translation>
    </message>
    <message>
        <source>Cells are separated by {separator}.</source>
        <translation>单元格以{separator}分隔。</translation>
    </message>
    <message>
        <source>The file is in ARFF format.</source>
        <translation>该文件是 ARFF 格式。</translation>
    </message>
    <message>
        <source>there are no rows at the top of the file, only comments and empty cells</source>
        <translation>文件开头没有数据行，只有注释和空单元格</translation>
    </message>
    <message>
        <source>every cell is empty</source>
        <translation>所有单元格都为空</translation>
    </message>
    <message>
        <source>Skipped the text above the table, down to line {line}.</source>
        <translation>已跳过表格上方的文字，直到第 {line} 行。</translation>
    </message>
    <message>
        <source>The header is line {line}.</source>
        <translation>表头在第 {line} 行。</translation>
    </message>
    <message>
        <source>There is no header.</source>
        <translation>没有表头。</translation>
    </message>
    <message>
        <source>the ARFF file has no attributes or no data</source>
        <translation>ARFF 文件缺少属性或数据</translation>
    </message>
    <message>
        <source>this is a sparse ARFF file, which cannot be read; save it as LIBSVM</source>
        <translation>这是稀疏格式的 ARFF 文件，无法读取；请另存为 LIBSVM 格式</translation>
    </message>
    <message>
        <source>Cells are separated by {separator}, with decimal commas.</source>
        <translation>单元格以{separator}分隔，小数点用逗号表示。</translation>
    </message>
    <message>
        <source>the file has no labels; give a file of them with {labels}</source>
        <translation>文件中没有标签；请用{labels}提供标签文件</translation>
    </message>
    <message>
        <source>Each category in {columns} became a feature that is 0 or 1.</source>
        <translation>{columns}中的每个类别都转换成了取值为 0 或 1 的特征。</translation>
    </message>
    <message>
        <source>the training data has {wanted:,} features, but this file has {found:,}</source>
        <translation>训练数据有 {wanted:,} 个特征，而该文件有 {found:,} 个</translation>
    </message>
    <message>
        <source>{one}. Also, {other}</source>
        <translation>{one}。另外，{other}</translation>
    </message>
    <message>
        <source>The labels are not used: {problem}.</source>
        <translation>未使用标签：{problem}。</translation>
    </message>
    <message>
        <source>{column} has {count:,} categories, which is more than the limit of {most:,}; leave it out with {drop}</source>
        <translation>{column}有 {count:,} 个类别，超出了 {most:,} 个的上限；请用{drop}排除</translation>
    </message>
    <message>
        <source>the model does not hold its training means to fill with; say {drop}</source>
        <translation>模型没有保存训练数据的均值，无法用于填充；请设置{drop}</translation>
    </message>
    <message>
        <source>{place}: the label is missing</source>
        <translation>{place}：缺少标签</translation>
    </message>
    <message>
        <source>line {line} could be column numbers or data; say {yes} or {no}</source>
        <translation>第 {line} 行可能是列号，也可能是数据；请设置{yes}或{no}</translation>
    </message>
    <message>
        <source>line {line} has {names:,} names, but the rows below it have a width of {width:,}; if it is a title and not the header, begin it with #</source>
        <translation>第 {line} 行有 {names:,} 个名称，而下面每行有 {width:,} 列；如果它是标题而不是表头，请在行首加上 #</translation>
    </message>
    <message>
        <source>{column} and {rival} could each be the label; say {option} or {other}</source>
        <translation>{column}和{rival}都可能是标签；请设置{option}或{other}</translation>
    </message>
    <message>
        <source>The label is {column}, going by its name.</source>
        <translation>根据名称判断，标签是{column}。</translation>
    </message>
    <message>
        <source>The label is {column}, going by its place and its values ({option}).</source>
        <translation>根据位置和取值判断，标签是{column}（{option}）。</translation>
    </message>
    <message>
        <source>If the label is {column} instead, say {option}.</source>
        <translation>如果标签应为{column}，请设置{option}。</translation>
    </message>
    <message>
        <source>Kept the {kept:,} rows of {rows:,} that are labelled {labels}.</source>
        <translation>在 {rows:,} 行中，保留了标签为 {labels} 的 {kept:,} 行。</translation>
    </message>
    <message>
        <source>the label, {column}, has more than the limit of {most:,} classes; choose another with {label}</source>
        <translation>标签（{column}）的类别超出了 {most:,} 个的上限；请用{label}另选一列</translation>
    </message>
    <message>
        <source>no row has the label {label}; the labels are {found}</source>
        <translation>没有哪一行的标签是 {label}；现有的标签是 {found}</translation>
    </message>
    <message>
        <source>{classes} picks rows by their labels, and this file has none</source>
        <translation>{classes}按标签筛选行，而该文件没有标签</translation>
    </message>
    <message>
        <source>{classes} names one label twice</source>
        <translation>{classes}重复指定了同一个标签</translation>
    </message>
    <message>
        <source>{place}: the labels {one} and {other} differ only in letter case; spell each class in one way</source>
        <translation>{place}：标签 {one} 和 {other} 仅大小写不同；同一类别请统一写法</translation>
    </message>
    <message>
        <source>{place}: {cell} is not a number like the other labels; if it is a class, say {option}</source>
        <translation>{place}：其他标签都是数字，而 {cell} 不是；如果它确实是一个类别，请设置{option}</translation>
    </message>
    <message>
        <source>this LIBSVM file holds a precomputed kernel, whose index 0 is a serial number; give the features</source>
        <translation>该 LIBSVM 文件保存的是预计算的核矩阵，索引 0 是序号；请提供特征</translation>
    </message>
    <message>
        <source>The file is in LIBSVM format, with indices from {first}; its rows stay sparse.</source>
        <translation>该文件是 LIBSVM 格式，索引从 {first} 开始；数据保持稀疏存储。</translation>
    </message>
    <message>
        <source>line {line}: index {index} is there twice</source>
        <translation>第 {line} 行：索引 {index} 出现了两次</translation>
    </message>
    <message>
        <source>Left out the features outside the training data&apos;s, {first} to {last:,}.</source>
        <translation>已排除训练数据范围（{first} 到 {last:,}）之外的特征。</translation>
    </message>
    <message>
        <source>line {line}: {token} is not an index, a colon and a finite number</source>
        <translation>第 {line} 行：{token} 不符合“索引:有限数值”的格式</translation>
    </message>
    <message>
        <source>line {line}: the index in {token} is past the limit of {most:,}</source>
        <translation>第 {line} 行：{token} 的索引超出了上限 {most:,}</translation>
    </message>
    <message>
        <source>line {line}: {token} holds an integer beyond 2⁵³, which would be rounded</source>
        <translation>第 {line} 行：{token} 含有超过 2⁵³ 的整数，会被舍入</translation>
    </message>
    <message>
        <source>line {line}: this LIBSVM file has several labels a row, and only one can be learnt</source>
        <translation>第 {line} 行：该 LIBSVM 文件每行有多个标签，而一次只能学习一个</translation>
    </message>
    <message>
        <source>the training data has {wanted:,} features, but this file offers {found:,}; choose them with {columns}</source>
        <translation>训练数据有 {wanted:,} 个特征，而该文件提供了 {found:,} 个；请用{columns}选择</translation>
    </message>
    <message>
        <source>The label is {column}, going by the training data.</source>
        <translation>根据训练数据判断，标签是{column}。</translation>
    </message>
    <message>
        <source>the training data has {absent}, which this file lacks; if its columns have other names, list them in the training order with {columns}</source>
        <translation>训练数据有 {absent}，而该文件没有；如果只是列名不同，请用{columns}按训练时的顺序列出</translation>
    </message>
    <message>
        <source>{column} should be the label, but it holds {found} and the training labels are {known}; choose this file&apos;s features with {columns}, or say {label} if it is the label</source>
        <translation>{column}应当是标签，但其内容是 {found}，而训练标签是 {known}；请用{columns}选择该文件的特征，如果它确实是标签，请设置{label}</translation>
    </message>
    <message>
        <source>Left out {count:,} of {total:,} rows for missing values.</source>
        <translation>{total:,} 行中有 {count:,} 行含缺失值，已排除。</translation>
    </message>
    <message>
        <source>Filled the gaps in {count:,} of {total:,} rows with the training rows&apos; means.</source>
        <translation>{total:,} 行中有 {count:,} 行含缺失值，已用训练数据的均值填充。</translation>
    </message>
    <message>
        <source>{place}: the label is missing ({count:,} of {total:,} rows have gaps)</source>
        <translation>{place}：缺少标签（{total:,} 行中有 {count:,} 行不完整）</translation>
    </message>
    <message>
        <source>{place}: a value is missing ({count:,} of {total:,} rows have gaps)</source>
        <translation>{place}：有缺失值（{total:,} 行中有 {count:,} 行不完整）</translation>
    </message>
    <message>
        <source>{problem}; {drop} leaves those rows out</source>
        <translation>{problem}；可以选择{drop}</translation>
    </message>
    <message>
        <source>{problem}; {mean} fills the gaps</source>
        <translation>{problem}；也可以选择{mean}</translation>
    </message>
    <message>
        <source>{problem}; {drop} leaves out what is mostly missing</source>
        <translation>{problem}；{drop}会排除大部分缺失的列</translation>
    </message>
    <message>
        <source>{column} has no values; leave it out with {drop}</source>
        <translation>{column}没有任何值；请用{drop}排除</translation>
    </message>
    <message>
        <source>{place}: {cell} is not a number; correct it, leave the column out with {drop}, or make it categories with {categorical}</source>
        <translation>{place}：{cell} 不是数字；请改正它、用{drop}排除该列，或用{categorical}把该列作为类别</translation>
    </message>
    <message>
        <source>{place}: {cell} is an integer beyond 2⁵³ and would be rounded; {drop} leaves it out</source>
        <translation>{place}：{cell} 是超过 2⁵³ 的整数，会被舍入；可用{drop}排除</translation>
    </message>
    <message>
        <source>{place}: {cell} does not have the decimal mark of the first rows (see {decimal})</source>
        <translation>{place}：{cell} 的小数点符号与前几行不一致（参见{decimal}）</translation>
    </message>
    <message>
        <source>{place}: {cell} is not a finite number</source>
        <translation>{place}：{cell} 不是有限数值</translation>
    </message>
    <message>
        <source>{place}: {cell} is not a number; if this row is the header, say {yes}</source>
        <translation>{place}：{cell} 不是数字；如果这一行是表头，请设置{yes}</translation>
    </message>
    <message>
        <source>{place}: {cell} is not a number; if this row holds units or remarks, begin it with #</source>
        <translation>{place}：{cell} 不是数字；如果这一行是单位或备注，请在行首加上 #</translation>
    </message>
    <message>
        <source>the number of labels is {labels:,}, but that of rows is {rows:,}</source>
        <translation>标签有 {labels:,} 个，而数据有 {rows:,} 行</translation>
    </message>
    <message>
        <source>{column} differs between the two files; sort them alike</source>
        <translation>两个文件的{column}不一致；请按相同方式排序</translation>
    </message>
    <message>
        <source>choose the column that holds the labels with {label}</source>
        <translation>请用{label}选择标签所在的列</translation>
    </message>
    <message>
        <source>line {line}: a quote is not closed</source>
        <translation>第 {line} 行：引号未闭合</translation>
    </message>
    <message>
        <source>line {line} could be a comment or data; put a space after the mark if it is a comment, or its first cell in quotes if it is data</source>
        <translation>第 {line} 行可能是注释，也可能是数据；如果是注释，请在符号后加一个空格，如果是数据，请给第一个单元格加上引号</translation>
    </message>
    <message>
        <source>there are no rows of numbers or categories below the header</source>
        <translation>表头下方没有数值或类别的数据行</translation>
    </message>
    <message>
        <source>Skipped comments, from line {line} ({count:,} in all).</source>
        <translation>已跳过注释，从第 {line} 行起（共 {count:,} 行）。</translation>
    </message>
    <message>
        <source>Skipped lines of prose, from line {line} ({count:,} in all).</source>
        <translation>已跳过说明文字，从第 {line} 行起（共 {count:,} 行）。</translation>
    </message>
    <message>
        <source>line {line}, column {column}: the row has {found:,} cells, but the others have {width:,}</source>
        <translation>第 {line} 行第 {column} 列：该行有 {found:,} 个单元格，而其他行有 {width:,} 个</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>semicolons</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>bars</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>full-width commas</source>
        <translation>全角逗号</translation>
    </message>
    <message>
        <source>commas</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>spaces or tabs</source>
        <translation>空格或制表符</translation>
    </message>
    <message>
        <source>{place}: {cell} could be a fraction or have a thousands separator; say which mark is the decimal one with {point} or {comma}</source>
        <translation>{place}：{cell} 可能是小数，也可能含有千位分隔符；请用{point}或{comma}指明小数点符号</translation>
    </message>
    <message>
        <source>line {line}, column {column}</source>
        <translation>第 {line} 行第 {column} 列</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>第 {number} 列</translation>
    </message>
    <message>
        <source>row {row}, {column}</source>
        <translation>第 {row} 行，{column}</translation>
    </message>
    <message>
        <source>there are more than the limit of {most:,} columns; LIBSVM format holds more</source>
        <translation>列数超出了上限 {most:,}；LIBSVM 格式可以容纳更多</translation>
    </message>
    <message>
        <source>column {number} ({name})</source>
        <translation>第 {number} 列（{name}）</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>line {line}, {column}</source>
        <translation>第 {line} 行，{column}</translation>
    </message>
    <message>
        <source>{name} names the columns at {named}; choose by position</source>
        <translation>位置 {named} 的列都叫 {name}；请按位置指定</translation>
    </message>
    <message>
        <source>positions run from 0 to {last}, or from −1 backwards</source>
        <translation>位置从 0 到 {last}，或从 −1 起倒数</translation>
    </message>
    <message>
        <source>no column is called {name}; the columns are {names}</source>
        <translation>没有名为 {name} 的列；现有的列是 {names}</translation>
    </message>
    <message>
        <source>the file is not {encoding} text, nor any other format that can be read. If it is text, save it as UTF-8 or name its encoding, such as {utf16}, {gb18030}, {big5} or {cp1252}</source>
        <translation>该文件不是 {encoding} 文本，也不是其他可读取的格式。如果它是文本文件，请另存为 UTF-8，或指定编码，例如{utf16}、{gb18030}、{big5}或{cp1252}</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>there is no text encoding called {name}</source>
        <translation>没有名为 {name} 的文本编码</translation>
    </message>
    <message>
        <source>a line is longer than the limit of {most:,} bytes</source>
        <translation>有一行的长度超出了 {most:,} 字节的上限</translation>
    </message>
    <message>
        <source>The data is not linearly separable: no hyperplane has every row on its own side, so the run would never stop.</source>
        <translation>数据线性不可分：没有哪个超平面能让所有样本都位于正确的一侧，因此训练永远不会停止。</translation>
    </message>
    <message>
        <source>Use {pocket} for weights that make few errors, or set {limit} to stop at a point of your choice.</source>
        <translation>请用{pocket}算法求得错误较少的权重，或设置{limit}自行决定何时停止。</translation>
    </message>
    <message>
        <source>The data is separable, but from a zero start the bound on the updates is {formula} = {bound:.3g}.</source>
        <translation>数据线性可分，但从零开始时，更新次数的上界是 {formula} = {bound:.3g}。</translation>
    </message>
    <message>
        <source>The data is not linearly separable: no weights give every row&apos;s own class the highest score, so the run would never stop.</source>
        <translation>数据线性不可分：没有哪组权重能让每个样本所属的类别都得分最高，因此训练永远不会停止。</translation>
    </message>
    <message>
        <source>The data is not linearly separable with {no_bias}: no hyperplane through the origin has every row on its own side, so the run would never stop.</source>
        <translation>在{no_bias}下数据线性不可分：没有哪个过原点的超平面能让所有样本都位于正确的一侧，因此训练永远不会停止。</translation>
    </message>
    <message>
        <source>The work budget ran out after {updates:,} updates, with {errors:,} rows still wrong.</source>
        <translation>更新 {updates:,} 次后计算预算耗尽，仍有 {errors:,} 个样本被误分类。</translation>
    </message>
    <message>
        <source>This kernel may not separate the data.</source>
        <translation>该核函数可能无法分开这些数据。</translation>
    </message>
    <message>
        <source>No strict separator is known, but the run could not be proved endless either.</source>
        <translation>尚未找到严格的分离超平面，但也无法证明训练不会停止。</translation>
    </message>
    <message>
        <source>Standardising with {option} usually helps.</source>
        <translation>使用{option}通常会有帮助。</translation>
    </message>
    <message>
        <source>{name} should be of type {types} and shape {shape}</source>
        <translation>{name} 的类型应为 {types}，形状应为 {shape}</translation>
    </message>
    <message>
        <source>{name} lies outside the file</source>
        <translation>{name} 超出了文件的范围</translation>
    </message>
    <message>
        <source>{name} is not finite</source>
        <translation>{name} 不是有限值</translation>
    </message>
    <message>
        <source>{name} holds values other than true and false</source>
        <translation>{name} 含有真和假以外的值</translation>
    </message>
    <message>
        <source>{name} has indices out of range</source>
        <translation>{name} 的索引越界</translation>
    </message>
    <message>
        <source>{name} has indices out of order</source>
        <translation>{name} 的索引顺序有误</translation>
    </message>
    <message>
        <source>its size does not match its header</source>
        <translation>文件大小与文件头不符</translation>
    </message>
    <message>
        <source>{path} is damaged: {cause}</source>
        <translation>{path} 已损坏：{cause}</translation>
    </message>
    <message>
        <source>the names, labels and options take more than the limit of {limit}</source>
        <translation>名称、标签和选项占用的空间超出了上限 {limit}</translation>
    </message>
    <message>
        <source>the file would take more than the limit of {limit}</source>
        <translation>文件大小将超出上限 {limit}</translation>
    </message>
    <message>
        <source>its checksum does not match, so it was cut short or changed</source>
        <translation>校验和不匹配，文件不完整或已被改动</translation>
    </message>
    <message>
        <source>its header is not a JSON object</source>
        <translation>文件头不是 JSON 对象</translation>
    </message>
    <message>
        <source>{path} is not {kind}</source>
        <translation>{path} 不是{kind}</translation>
    </message>
    <message>
        <source>{path} has format {version}, which is newer than format {known}; upgrade cpla</source>
        <translation>{path} 的格式版本是 {version}，比版本 {known} 新；请升级 cpla</translation>
    </message>
    <message>
        <source>{path} is over the limit of {limit}</source>
        <translation>{path} 超出了上限 {limit}</translation>
    </message>
    <message>
        <source>{key} is missing or unknown</source>
        <translation>{key} 缺失或无法识别</translation>
    </message>
    <message>
        <source>a saved cpla model</source>
        <translation>已保存的 cpla 模型</translation>
    </message>
    <message>
        <source>a cpla experiment file</source>
        <translation> cpla 实验文件</translation>
    </message>
    <message>
        <source>a GIF animation</source>
        <translation> GIF 动图</translation>
    </message>
    <message>
        <source>a PNG image</source>
        <translation> PNG 图片</translation>
    </message>
    <message>
        <source>an SVG image</source>
        <translation> SVG 图片</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation> PDF 文档</translation>
    </message>
    <message>
        <source>{path} exists and is not {kind}, so it was left alone; choose another name, or delete it</source>
        <translation>{path} 已存在且不是{kind}，因此未覆盖；请换一个名称，或先删除它</translation>
    </message>
    <message>
        <source>the app takes at most {most:,} features, not {count:,}</source>
        <translation>本应用最多支持 {most:,} 个特征，而这里有 {count:,} 个</translation>
    </message>
    <message>
        <source>{path} is the file that the data came from; choose another name</source>
        <translation>{path} 是数据的源文件；请换一个名称</translation>
    </message>
    <message>
        <source>the table would have {cells:,} cells, and the limit is {most:,}; save the experiment instead</source>
        <translation>表格将有 {cells:,} 个单元格，而上限是 {most:,}；请改为保存实验</translation>
    </message>
    <message>
        <source>the table would have {cells:,} cells, and the limit is {most:,}; move the playhead back, since the table ends there</source>
        <translation>表格将有 {cells:,} 个单元格，而上限是 {most:,}；表格只列到播放位置，请把它往回移</translation>
    </message>
    <message>
        <source>{path} exists and is not a table of this kind; choose another name</source>
        <translation>{path} 已存在且不是此类表格；请换一个名称</translation>
    </message>
    <message>
        <source>a lesson holds at most {most:,} scenes</source>
        <translation>一个课程最多包含 {most:,} 个场景</translation>
    </message>
    <message>
        <source>an animation shows two classes; choose one against the others with {positive}</source>
        <translation>动画只能显示两个类别；请用{positive}选出一类与其余各类区分</translation>
    </message>
    <message>
        <source>{option} must be a whole number, not {text!r}</source>
        <translation>{option}必须是整数，不能是 {text!r}</translation>
    </message>
    <message>
        <source>{option} needs a number up to {largest:g}, with a point for decimals; {text!r} is not one</source>
        <translation>{option}需要不超过 {largest:g} 的数字，小数点请用英文句点；{text!r} 不符合要求</translation>
    </message>
    <message>
        <source>Separable</source>
        <translation>线性可分</translation>
    </message>
    <message>
        <source>Random line</source>
        <translation>随机直线</translation>
    </message>
    <message>
        <source>Two blobs</source>
        <translation>两簇点</translation>
    </message>
    <message>
        <source>Double semicircle</source>
        <translation>双半圆</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>双月牙</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>同心圆</translation>
    </message>
    <message>
        <source>Separable, 10 features</source>
        <translation>线性可分，10 个特征</translation>
    </message>
    <message>
        <source>Li Hang&apos;s three points</source>
        <translation>李航的三个点</translation>
    </message>
    <message>
        <source>Slow for its size</source>
        <translation>点少但收敛慢</translation>
    </message>
    <message>
        <source>{name} gate</source>
        <translation>{name} 门</translation>
    </message>
    <message>
        <source>{name} is missing or unreadable</source>
        <translation>{name} 缺失或无法读取</translation>
    </message>
    <message>
        <source>a script holds at most {most:,} numbers of its own. Export the data as CSV and open that file; the script will then read it.</source>
        <translation>脚本最多只能内嵌 {most:,} 个数字。请把数据导出为 CSV 后再打开，脚本就会改为读取该文件。</translation>
    </message>
    <message>
        <source>Eight points</source>
        <translation>八个点</translation>
    </message>
    <message>
        <source>The threshold is one more weight</source>
        <translation>阈值也是一个权重</translation>
    </message>
    <message>
        <source>Predict ○ when w₁x₁ + w₂x₂ is above a threshold. Set w₀ = −threshold and x₀ = 1, and the rule is just sign(w·x). Drag the line until no point is wrong.</source>
        <translation>w₁x₁ + w₂x₂ 大于阈值时预测为 ○。令 w₀ = −阈值，x₀ = 1，规则就简化为 sign(w·x)。请拖动直线，直到没有误分类点。</translation>
    </message>
    <message>
        <source>What is sign(0)?</source>
        <translation>sign(0) 等于多少？</translation>
    </message>
    <message>
        <source>Learning starts from w = 0, where every score is 0. Here sign(0) counts as a mistake, so the first row is corrected. Other courses call it −1, call it +1, or toss a coin.</source>
        <translation>学习从 w = 0 开始，此时所有得分都是 0。这里把 sign(0) 算作误分类，所以最前面的样本会被纠正。其他课程有的取 −1，有的取 +1，还有的抛硬币决定。</translation>
    </message>
    <message>
        <source>A mistake is a wide angle</source>
        <translation>误分类就是夹角太大</translation>
    </message>
    <message>
        <source>A row is wrong when y·(w·x) ≤ 0, that is, when w and y·x are at least 90° apart. With x₀ = 0, both fit in the picture. Press → to correct it.</source>
        <translation>当 y·(w·x) ≤ 0，即 w 与 y·x 的夹角不小于 90° 时，样本被误分类。取 x₀ = 0，两个向量都能画在图中。按 → 进行纠正。</translation>
    </message>
    <message>
        <source>The update turns w towards y·x</source>
        <translation>更新使 w 转向 y·x</translation>
    </message>
    <message>
        <source>Adding y·x to w narrows the angle, and raises y·(w·x) by ‖x‖². The boundary turns with w, which may spoil other rows.</source>
        <translation>把 y·x 加到 w 上，夹角变小，y·(w·x) 增加 ‖x‖²。边界随 w 一起转动，可能又把其他样本分错。</translation>
    </message>
    <message>
        <source>A whole run</source>
        <translation>完整的训练过程</translation>
    </message>
    <message>
        <source>Find a mistake, correct it, and repeat until none is left. This is the whole algorithm, PLA.</source>
        <translation>找出一个误分类点，纠正它，如此反复，直到没有误分类点。这就是感知机学习算法（PLA）的全部。</translation>
    </message>
    <message>
        <source>Another order, another line</source>
        <translation>顺序不同，直线不同</translation>
    </message>
    <message>
        <source>These are the same points, visited in a shuffled order. The run has another length and ends on another line. Neither line is the target that labelled the points.</source>
        <translation>还是这些点，只是按打乱的顺序访问。更新次数变了，最终的直线也变了。两条直线都不是当初给这些点打标签的目标直线。</translation>
    </message>
    <message>
        <source>Another start, another path</source>
        <translation>初值不同，路径不同</translation>
    </message>
    <message>
        <source>On the map, each place is one line, coloured by its errors. From any start, the path ends somewhere in the region of separators.</source>
        <translation>地图上的每个位置都是一条直线，深浅表示它的错误多少。无论初值如何，路径最终都会落在分离直线的区域内。</translation>
    </message>
    <message>
        <source>Why it must stop</source>
        <translation>为什么一定会停止</translation>
    </message>
    <message>
        <source>Each update moves w at least ρ along the best separator, yet ‖w‖ stays within √t·R. After t = R²/ρ² updates no place satisfies both, so the run ends by then.</source>
        <translation>每次更新都使 w 沿最优分离直线的法向量至少前进 ρ，而 ‖w‖ 不超过 √t·R。超过 t = R²/ρ² 次后，两个条件无法同时满足，所以训练必定在此之前结束。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>A few labels are flipped, and now no line gets every row right. PLA never stops, and its errors keep jumping up and down.</source>
        <translation>少数标签被翻转后，再没有直线能把所有样本都分对。PLA 永不停止，错误数一直上下震荡。</translation>
    </message>
    <message>
        <source>Keep the best line in your pocket</source>
        <translation>把最好的直线装进口袋</translation>
    </message>
    <message>
        <source>Pocket walks as PLA does, counts the errors after each update, and keeps the best weights so far. The pocket&apos;s errors never rise.</source>
        <translation>口袋算法的更新方式与 PLA 相同，但每次更新后都统计错误数，并保留迄今最好的权重。口袋中的错误数只降不升。</translation>
    </message>
    <message>
        <source>The fewest errors</source>
        <translation>最少错误</translation>
    </message>
    <message>
        <source>Finding the line with the fewest errors is NP-hard in general, but in two dimensions it can be done exactly. Pocket only comes close. Click the map to try any line.</source>
        <translation>求错误最少的直线一般是 NP 难问题，但在二维情形下可以精确求解。口袋算法只能接近最优。单击地图可以试任意一条直线。</translation>
    </message>
    <message>
        <source>A quadratic boundary</source>
        <translation>二次曲线边界</translation>
    </message>
    <message>
        <source>No line separates these rings. Give each row the features x₁², x₁x₂ and x₂² as well, and the same algorithm finds a curve.</source>
        <translation>没有直线能分开这两个圆环。给每个样本再加上特征 x₁²、x₁x₂ 和 x₂²，同一个算法就能找到一条曲线。</translation>
    </message>
    <message>
        <source>The dual form: Li Hang&apos;s example</source>
        <translation>对偶形式：李航书中的例题</translation>
    </message>
    <message>
        <source>w is a sum of rows, w = Σ αᵢyᵢxᵢ, where αᵢ counts the updates on row i. So a score needs only inner products. This run ends at α = (2, 0, 5).</source>
        <translation>w 是样本的线性组合：w = Σ αᵢyᵢxᵢ，其中 αᵢ 是样本 i 的更新次数。因此计算得分只需要内积。本例最终得到 α = (2, 0, 5)。</translation>
    </message>
    <message>
        <source>not {label}</source>
        <translation>非 {label}</translation>
    </message>
    <message>
        <source>the test file has no rows of the classes {first} and {second}</source>
        <translation>测试文件中没有 {first} 和 {second} 这两类的样本</translation>
    </message>
    <message>
        <source>the label has {count:,} different values, and the app takes at most {most} classes</source>
        <translation>标签有 {count:,} 种不同的取值，而本应用最多支持 {most} 个类别</translation>
    </message>
    <message>
        <source>the test file has the class {label!r}, which the training data does not</source>
        <translation>测试文件中有类别 {label!r}，而训练数据中没有</translation>
    </message>
    <message>
        <source>second principal direction (no boundary yet)</source>
        <translation>第二主成分方向（尚无边界）</translation>
    </message>
    <message>
        <source>signed distance to the boundary</source>
        <translation>到边界的有符号距离</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>{column} (a slice: a point&apos;s side of the line may not be its prediction)</source>
        <translation>{column}（切片：点在直线的哪一侧未必是它的预测结果）</translation>
    </message>
    <message>
        <source>first principal direction of {count:,} features</source>
        <translation>{count:,} 个特征的第一主成分方向</translation>
    </message>
    <message>
        <source>scale {scale}</source>
        <translation>比例 {scale}</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>flipped</source>
        <translation>已翻转</translation>
    </message>
    <message>
        <source>witness</source>
        <translation>不可分的证据</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>widest margin</source>
        <translation>最大间隔</translation>
    </message>
    <message>
        <source>trials</source>
        <translation>重复试验</translation>
    </message>
    <message>
        <source>fewest errors</source>
        <translation>最少错误</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>误分类</translation>
    </message>
    <message>
        <source>before</source>
        <translation>更新前</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>口袋</translation>
    </message>
    <message>
        <source>average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>The boundary is out of view</source>
        <translation>边界在视图之外</translation>
    </message>
    <message>
        <source>No points yet. Choose ○ or × above, and click here to add some.</source>
        <translation>还没有点。请在上方选择 ○ 或 ×，然后在此处单击添加。</translation>
    </message>
    <message>
        <source>w = 0, so there is no boundary</source>
        <translation>w = 0，因此没有边界</translation>
    </message>
    <message>
        <source>Only the bias is left, so one class is everywhere</source>
        <translation>只剩下偏置，因此处处都是同一类</translation>
    </message>
    <message>
        <source>Picture of the points and the boundary</source>
        <translation>样本点与边界的图</translation>
    </message>
    <message>
        <source>Row {row:,}, y = {y}, score {score}</source>
        <translation>样本 {row:,}，y = {y}，得分 {score}</translation>
    </message>
    <message>
        <source>Row {row:,}, y = {y}</source>
        <translation>样本 {row:,}，y = {y}</translation>
    </message>
    <message>
        <source>Drag the line or type its weights, and train from there</source>
        <translation>拖动直线或输入权重，再以此为初值训练</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New blank canvas</source>
        <translation>新建空白画布(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open data or experiment…</source>
        <translation>打开数据或实验(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Add a &amp;test file…</source>
        <translation>添加测试文件(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Save experiment</source>
        <translation>保存实验(&amp;S)</translation>
    </message>
    <message>
        <source>Save experiment &amp;as…</source>
        <translation>实验另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Picture as &amp;PNG…</source>
        <translation>图片（PNG）(&amp;P)…</translation>
    </message>
    <message>
        <source>Picture as &amp;SVG…</source>
        <translation>图片（SVG）(&amp;S)…</translation>
    </message>
    <message>
        <source>Run as animated &amp;GIF…</source>
        <translation>训练过程（GIF 动图）(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Model at this update…</source>
        <translation>本次更新时的模型(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Updates so far as CSV…</source>
        <translation>到目前为止的更新（CSV）(&amp;U)…</translation>
    </message>
    <message>
        <source>Training &amp;data as CSV…</source>
        <translation>训练数据（CSV）(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Test data as CSV…</source>
        <translation>测试数据（CSV）(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy as Python</source>
        <translation>复制为 Python 代码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste data</source>
        <translation>粘贴数据(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Swap the classes</source>
        <translation>交换两个类别(&amp;S)</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next update</source>
        <translation>下一次更新(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious update</source>
        <translation>上一次更新(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>Jump to the &amp;end</source>
        <translation>跳到末尾(&amp;E)</translation>
    </message>
    <message>
        <source>Stop &amp;training</source>
        <translation>停止训练(&amp;T)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加速(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>减速(&amp;S)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit all points</source>
        <translation>显示全部点(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>Drag a point, the line, or the background</source>
        <translation>拖动点、直线或背景</translation>
    </message>
    <message>
        <source>Add ○</source>
        <translation>添加 ○</translation>
    </message>
    <message>
        <source>Click to add a ○; right-click adds a ×</source>
        <translation>单击添加 ○；右击添加 ×</translation>
    </message>
    <message>
        <source>Add ×</source>
        <translation>添加 ×</translation>
    </message>
    <message>
        <source>Click to add a ×; right-click adds a ○</source>
        <translation>单击添加 ×；右击添加 ○</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>擦除(&amp;E)</translation>
    </message>
    <message>
        <source>Click or sweep to erase points</source>
        <translation>单击或划过以擦除点</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>翻转(&amp;F)</translation>
    </message>
    <message>
        <source>Click a point to give it the other class</source>
        <translation>单击一个点，把它改为另一类</translation>
    </message>
    <message>
        <source>&amp;Mistakes</source>
        <translation>误分类点(&amp;M)</translation>
    </message>
    <message>
        <source>Mark the rows that the current weights get wrong</source>
        <translation>标出被当前权重误分类的样本</translation>
    </message>
    <message>
        <source>&amp;Vectors</source>
        <translation>向量(&amp;V)</translation>
    </message>
    <message>
        <source>Show w, and y·x being added to it</source>
        <translation>显示 w 以及加到它上面的 y·x</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>目标(&amp;T)</translation>
    </message>
    <message>
        <source>Show the line that labelled this dataset</source>
        <translation>显示给该数据集打标签的直线</translation>
    </message>
    <message>
        <source>&amp;Widest margin</source>
        <translation>最大间隔(&amp;W)</translation>
    </message>
    <message>
        <source>Show the separator of largest margin ρ, as the proof measures it</source>
        <translation>显示间隔 ρ 最大的分离直线，间隔按证明中的方式度量</translation>
    </message>
    <message>
        <source>Fl&amp;ipped labels</source>
        <translation>翻转的标签(&amp;I)</translation>
    </message>
    <message>
        <source>Mark the rows whose labels noise or your own hand has changed</source>
        <translation>标出标签被噪声或手动改变的样本</translation>
    </message>
    <message>
        <source>Fewest e&amp;rrors</source>
        <translation>最少错误(&amp;R)</translation>
    </message>
    <message>
        <source>Beside a Pocket run, show the line with the fewest errors that was found</source>
        <translation>运行口袋算法时，同时显示已找到的错误最少的直线</translation>
    </message>
    <message>
        <source>Follow &amp;pocket</source>
        <translation>跟随口袋(&amp;P)</translation>
    </message>
    <message>
        <source>Measure distance from the pocket&apos;s boundary, not the current one</source>
        <translation>按口袋中的边界而不是当前边界计算距离</translation>
    </message>
    <message>
        <source>&amp;Equal aspect</source>
        <translation>等比例(&amp;E)</translation>
    </message>
    <message>
        <source>Give both axes the same scale</source>
        <translation>使两个坐标轴的比例一致</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Set the &amp;line by hand</source>
        <translation>手动设置直线(&amp;L)</translation>
    </message>
    <message>
        <source>The lesson has changes that are not saved. Save it first?</source>
        <translation>课程有未保存的更改。是否先保存？</translation>
    </message>
    <message>
        <source>Reading the test file…</source>
        <translation>正在读取测试文件…</translation>
    </message>
    <message>
        <source>Choose how to read it…</source>
        <translation>选择读取方式…</translation>
    </message>
    <message>
        <source>The points that you drew are not saved. Save them as an experiment first?</source>
        <translation>您绘制的点尚未保存。是否先保存为实验？</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Open data or an experiment</source>
        <translation>打开数据或实验</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Add a test file</source>
        <translation>添加测试文件</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>There is no table or file to paste. Copy some cells first.</source>
        <translation>没有可粘贴的表格或文件。请先复制一些单元格。</translation>
    </message>
    <message>
        <source>The data changed while the test file was being read. Add it again.</source>
        <translation>读取测试文件期间数据发生了变化。请重新添加。</translation>
    </message>
    <message>
        <source>Choose the file of labels</source>
        <translation>选择标签文件</translation>
    </message>
    <message>
        <source>The file was not opened: {cause}</source>
        <translation>未能打开文件：{cause}</translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation>粘贴的数据</translation>
    </message>
    <message>
        <source>Choose the file of labels…</source>
        <translation>选择标签文件…</translation>
    </message>
    <message>
        <source>The test file was not added: {cause}</source>
        <translation>未能添加测试文件：{cause}</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>as found</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>The first lines of the file</source>
        <translation>文件的前几行</translation>
    </message>
    <message>
        <source>Choose the one that makes the preview readable</source>
        <translation>请选择能让预览正常显示的编码</translation>
    </message>
    <message>
        <source>Use this if the labels are in a file of their own</source>
        <translation>标签在单独的文件中时使用</translation>
    </message>
    <message>
        <source>The only columns to use as features, with commas between; a range is written 2-31</source>
        <translation>只把这些列用作特征，以逗号分隔；范围写作 2-31</translation>
    </message>
    <message>
        <source>Columns of numbers that stand for categories, with commas between</source>
        <translation>用数字表示类别的列，以逗号分隔</translation>
    </message>
    <message>
        <source>What to do with a row that has an empty cell</source>
        <translation>如何处理含有空单元格的行</translation>
    </message>
    <message>
        <source>Whether the first line names the columns</source>
        <translation>第一行是否为列名</translation>
    </message>
    <message>
        <source>What stands between two cells</source>
        <translation>单元格之间的符号</translation>
    </message>
    <message>
        <source>What stands before a number&apos;s fraction</source>
        <translation>整数部分与小数部分之间的符号</translation>
    </message>
    <message>
        <source>Which sheet of a workbook, or which file of a zip archive, to read</source>
        <translation>读取工作簿中的哪个工作表，或 ZIP 压缩包中的哪个文件</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>简体中文（GBK）</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁体中文（Big5）</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>日语（Shift JIS）</translation>
    </message>
    <message>
        <source>Korean (EUC-KR)</source>
        <translation>韩语（EUC-KR）</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧语言</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧语言</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Refuse the file</source>
        <translation>拒绝打开文件</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>point</source>
        <comment>decimal point</comment>
        <translation>句点</translation>
    </message>
    <message>
        <source>How to read {name}</source>
        <translation>如何读取 {name}</translation>
    </message>
    <message>
        <source>Features: {names}</source>
        <translation>特征：{names}</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG image</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>cpla experiment</source>
        <translation>cpla 实验</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动图</translation>
    </message>
    <message>
        <source>cpla model</source>
        <translation>cpla 模型</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Writing the script…</source>
        <translation>正在生成脚本…</translation>
    </message>
    <message>
        <source>Copied the script</source>
        <translation>已复制脚本</translation>
    </message>
    <message>
        <source>There is no run to export yet.</source>
        <translation>还没有可导出的训练过程。</translation>
    </message>
    <message>
        <source>Writing {name}…</source>
        <translation>正在写入 {name}…</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>已保存 {name}</translation>
    </message>
    <message>
        <source>Nothing was written: {cause}</source>
        <translation>未写入任何内容：{cause}</translation>
    </message>
    <message>
        <source>&amp;Reading the picture</source>
        <translation>如何看图(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About cpla</source>
        <translation>关于 cpla(&amp;A)</translation>
    </message>
    <message>
        <source>○ is the class +1 and × is −1. The shading shows what the weights predict, and is deeper where the score is larger. The arrow w points to the ○ side.</source>
        <translation>○ 是 +1 类，× 是 −1 类。底色表示权重的预测，得分越大颜色越深。箭头 w 指向 ○ 一侧。</translation>
    </message>
    <message>
        <source>Mistakes are boxed. The ringed one is being corrected: its y·x is added to w, and the line swings from its dashed old place.</source>
        <translation>误分类点带有方框。被圈出的点正在纠正：它的 y·x 被加到 w 上，直线从虚线所示的原位置转过来。</translation>
    </message>
    <message>
        <source>Space plays and pauses. → first points out a mistake, and then corrects it. Home and End jump. You can drag a point, the line or the background, and scroll to zoom.</source>
        <translation>空格键用于播放和暂停。按 → 先指出误分类点，再按一次进行纠正。Home 和 End 跳到首尾。点、直线和背景都可以拖动，滚轮用于缩放。</translation>
    </message>
    <message>
        <source>To use your own data, drop a file on the window or paste cells from a spreadsheet.</source>
        <translation>要使用自己的数据，请把文件拖到窗口中，或从电子表格粘贴单元格。</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>如何看图</translation>
    </message>
    <message>
        <source>The Chinese translations were made by a language model.</source>
        <translation>中文翻译由语言模型生成。</translation>
    </message>
    <message>
        <source>About cpla</source>
        <translation>关于 cpla</translation>
    </message>
    <message>
        <source>The perceptron, exact and fast. It is running on the {path} path.</source>
        <translation>精确而快速的感知机。当前使用 {path} 指令集路径。</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Click a scene to show it. Drag it to reorder.</source>
        <translation>单击场景即可显示，拖动可调整顺序。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>The &amp;perceptron, step by step</source>
        <translation>逐步学习感知机(&amp;P)</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>放映(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Leave the presentation</source>
        <translation>退出放映(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Next scene</source>
        <translation>下一个场景(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious scene</source>
        <translation>上一个场景(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Add this as a scene</source>
        <translation>将当前画面添加为场景(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Update the scene to this</source>
        <translation>用当前画面更新场景(&amp;U)</translation>
    </message>
    <message>
        <source>Move the scene &amp;earlier</source>
        <translation>场景前移(&amp;E)</translation>
    </message>
    <message>
        <source>Move the scene la&amp;ter</source>
        <translation>场景后移(&amp;T)</translation>
    </message>
    <message>
        <source>Re&amp;move the scene</source>
        <translation>删除场景(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Close the lesson</source>
        <translation>关闭课程(&amp;C)</translation>
    </message>
    <message>
        <source>The scene was removed.</source>
        <translation>已删除场景。</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Score of 0</source>
        <translation>得分为 0 时</translation>
    </message>
    <message>
        <source>Step size η</source>
        <translation>学习率 η</translation>
    </message>
    <message>
        <source>Constant x₀</source>
        <translation>常数 x₀</translation>
    </message>
    <message>
        <source>Starting w</source>
        <translation>w 的初值</translation>
    </message>
    <message>
        <source>Class ○</source>
        <translation>类别 ○</translation>
    </message>
    <message>
        <source>Max updates</source>
        <translation>最大更新次数</translation>
    </message>
    <message>
        <source>Max epochs</source>
        <translation>最大轮数</translation>
    </message>
    <message>
        <source>Max swaps</source>
        <translation>最大替换次数</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连续正确数</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>反复纠正</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>取平均</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>核参数 γ</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>核的次数</translation>
    </message>
    <message>
        <source>Kernel offset</source>
        <translation>核的常数项</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>多项式次数</translation>
    </message>
    <message>
        <source>Standardize</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Row weights</source>
        <translation>样本权重</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>类别权重</translation>
    </message>
    <message>
        <source>Run seed</source>
        <translation>训练种子</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Labels file</source>
        <translation>标签文件</translation>
    </message>
    <message>
        <source>Use columns</source>
        <translation>使用的列</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别列</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>cyclic</source>
        <translation>依次循环</translation>
    </message>
    <message>
        <source>shuffled</source>
        <translation>打乱一次</translation>
    </message>
    <message>
        <source>reshuffled</source>
        <translation>每轮重新打乱</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>随机抽样</translation>
    </message>
    <message>
        <source>random mistake</source>
        <translation>随机误分类点</translation>
    </message>
    <message>
        <source>first mistake</source>
        <translation>首个误分类点</translation>
    </message>
    <message>
        <source>is a mistake</source>
        <translation>算作误分类</translation>
    </message>
    <message>
        <source>is −1</source>
        <translation>取 −1</translation>
    </message>
    <message>
        <source>is +1</source>
        <translation>取 +1</translation>
    </message>
    <message>
        <source>tosses a coin</source>
        <translation>抛硬币</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>polynomial</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>Gaussian (RBF)</source>
        <translation>高斯（RBF）</translation>
    </message>
    <message>
        <source>precomputed</source>
        <translation>预计算</translation>
    </message>
    <message>
        <source>least squares</source>
        <translation>最小二乘</translation>
    </message>
    <message>
        <source>warm start</source>
        <translation>热启动</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>balanced</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>the first line</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no header</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>PLA</source>
        <translation>PLA</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>口袋</translation>
    </message>
    <message>
        <source>Dual</source>
        <translation>对偶</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>This update</source>
        <translation>本次更新</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Why it stops</source>
        <translation>为何收敛</translation>
    </message>
    <message>
        <source>Dual</source>
        <comment>the tab</comment>
        <translation>对偶形式</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>重复试验</translation>
    </message>
    <message>
        <source>The angle between w and y·x</source>
        <translation>w 与 y·x 的夹角</translation>
    </message>
    <message>
        <source>The columns are badly scaled, which slows learning.</source>
        <translation>特征的尺度不合适，会拖慢学习。</translation>
    </message>
    <message>
        <source>A curve fits these points far better than a line.</source>
        <translation>用曲线分这些点比直线好得多。</translation>
    </message>
    <message>
        <source>Use degree {degree}</source>
        <translation>改用 {degree} 次多项式</translation>
    </message>
    <message>
        <source>&lt;b&gt;Gram matrix&lt;/b&gt;, with the entries in use marked</source>
        <translation>&lt;b&gt;Gram 矩阵&lt;/b&gt;，已标出用到的元素</translation>
    </message>
    <message>
        <source>&lt;b&gt;α&lt;/b&gt; is above 0 on {support:,} of {rows:,} rows.</source>
        <translation>{rows:,} 个样本中有 {support:,} 个的 &lt;b&gt;α&lt;/b&gt; 大于 0。</translation>
    </message>
    <message>
        <source>α of each row</source>
        <translation>各样本的 α</translation>
    </message>
    <message>
        <source>Gram matrix</source>
        <translation>Gram 矩阵</translation>
    </message>
    <message>
        <source>score = {score}</source>
        <translation>得分 = {score}</translation>
    </message>
    <message>
        <source>The dual form</source>
        <translation>对偶形式</translation>
    </message>
    <message>
        <source>α counts the updates on each row, in steps of η. Every α starts at 0.</source>
        <translation>α 记录每个样本的更新次数，每次增加 η。所有 α 的初值都是 0。</translation>
    </message>
    <message>
        <source>Row {row:,} after update {update:,}</source>
        <translation>第 {update:,} 次更新后的样本 {row:,}</translation>
    </message>
    <message>
        <source>Row {row:,} before update {update:,}</source>
        <translation>第 {update:,} 次更新前的样本 {row:,}</translation>
    </message>
    <message>
        <source>&lt;b&gt;α&lt;/b&gt; is above 0 on {support:,} of {rows:,} rows. The largest {drawn} are drawn.</source>
        <translation>{rows:,} 个样本中有 {support:,} 个的 &lt;b&gt;α&lt;/b&gt; 大于 0。仅画出最大的 {drawn} 个。</translation>
    </message>
    <message>
        <source>product</source>
        <translation>乘积</translation>
    </message>
    <message>
        <source>starting w</source>
        <translation>w 的初值</translation>
    </message>
    <message>
        <source>&lt;b&gt;Gram matrix&lt;/b&gt; of the first {rows} rows</source>
        <translation>前 {rows} 个样本的 &lt;b&gt;Gram 矩阵&lt;/b&gt;</translation>
    </message>
    <message>
        <source>From {low} to {high}. Blue is above 0, and orange below.</source>
        <translation>范围是 {low} 到 {high}。蓝色大于 0，橙色小于 0。</translation>
    </message>
    <message>
        <source>{count:,} more</source>
        <translation>其余 {count:,} 项</translation>
    </message>
    <message>
        <source>fewest errors: {errors:,}</source>
        <translation>最少错误：{errors:,}</translation>
    </message>
    <message>
        <source>fewest found: {errors:,}</source>
        <translation>已找到的最少错误：{errors:,}</translation>
    </message>
    <message>
        <source>The error curves</source>
        <translation>错误率曲线</translation>
    </message>
    <message>
        <source>Current weights</source>
        <translation>当前权重</translation>
    </message>
    <message>
        <source>Current weights, test rows</source>
        <translation>当前权重，测试集</translation>
    </message>
    <message>
        <source>Error curves</source>
        <translation>错误率曲线</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>Which weights and rows to count</source>
        <translation>统计哪组权重和哪些样本</translation>
    </message>
    <message>
        <source>Pocket, test rows</source>
        <translation>口袋，测试集</translation>
    </message>
    <message>
        <source>Average weights</source>
        <translation>平均权重</translation>
    </message>
    <message>
        <source>Average weights, test rows</source>
        <translation>平均权重，测试集</translation>
    </message>
    <message>
        <source>Share of rows predicted wrongly</source>
        <translation>预测错误的样本比例</translation>
    </message>
    <message>
        <source>current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>current, test</source>
        <translation>当前，测试</translation>
    </message>
    <message>
        <source>pocket, test</source>
        <translation>口袋，测试</translation>
    </message>
    <message>
        <source>predicted {mark}</source>
        <translation>预测为 {mark}</translation>
    </message>
    <message>
        <source>{whose}: {wrong} of {rows:,} wrong ({share:.1%})</source>
        <translation>{whose}：{rows:,} 个样本中分错 {wrong} 个（{share:.1%}）</translation>
    </message>
    <message>
        <source>truly {mark}</source>
        <translation>真实为 {mark}</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>保存为 PNG…</translation>
    </message>
    <message>
        <source>Save as SVG…</source>
        <translation>保存为 SVG…</translation>
    </message>
    <message>
        <source>Past updates</source>
        <translation>更新记录</translation>
    </message>
    <message>
        <source>The weights are on standardized columns.</source>
        <translation>这些权重对应标准化后的特征。</translation>
    </message>
    <message>
        <source>Click an update to go there.</source>
        <translation>单击某次更新即可跳转。</translation>
    </message>
    <message>
        <source>row</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Alignment with the target</source>
        <translation>与目标的内积</translation>
    </message>
    <message>
        <source>Squared length of w</source>
        <translation>w 的模的平方</translation>
    </message>
    <message>
        <source>Cosine of the angle</source>
        <translation>夹角的余弦</translation>
    </message>
    <message>
        <source>The three inequalities</source>
        <translation>三个不等式</translation>
    </message>
    <message>
        <source>against updates t</source>
        <translation>横轴为更新次数 t</translation>
    </message>
    <message>
        <source>w grows slowly</source>
        <translation>w 的模增长缓慢</translation>
    </message>
    <message>
        <source>The angle closes</source>
        <translation>夹角越来越小</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>理论界</translation>
    </message>
    <message>
        <source>w gains on {w_f}</source>
        <translation>w 不断向 {w_f} 靠拢</translation>
    </message>
    <message>
        <source>A cosine cannot pass 1, so t ≤ R²/ρ²: {limit}</source>
        <translation>余弦不超过 1，故 t ≤ R²/ρ²：{limit}</translation>
    </message>
    <message>
        <source>The map of all lines</source>
        <translation>所有直线的地图</translation>
    </message>
    <message>
        <source>angle of w</source>
        <translation>w 的方向角</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Each place is one line. Click or drag to try it.</source>
        <translation>每个位置都是一条直线。单击或拖动即可尝试。</translation>
    </message>
    <message>
        <source>Zoom in on the best lines</source>
        <translation>放大最优直线附近</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Both columns are scaled to the same range.</source>
        <translation>两个特征已缩放到相同范围。</translation>
    </message>
    <message>
        <source>The map needs points with two features, and a straight boundary.</source>
        <translation>只有样本有两个特征且边界为直线时，才能绘制地图。</translation>
    </message>
    <message>
        <source>your line: {errors:,} wrong</source>
        <translation>您的直线：错 {errors:,} 个</translation>
    </message>
    <message>
        <source>last {updates} updates</source>
        <translation>最近 {updates} 次更新</translation>
    </message>
    <message>
        <source>separators</source>
        <translation>分离直线</translation>
    </message>
    <message>
        <source>Offsets are measured from ({x}, {y}).</source>
        <translation>偏移量以 ({x}, {y}) 为基准。</translation>
    </message>
    <message>
        <source>The shades come from a sample of {rows:,} rows.</source>
        <translation>深浅根据抽取的 {rows:,} 个样本估计。</translation>
    </message>
    <message>
        <source>On standardized columns, w = {w}</source>
        <translation>标准化后，w = {w}</translation>
    </message>
    <message>
        <source>In the data&apos;s own units, w = {w}</source>
        <translation>按数据的原始单位，w = {w}</translation>
    </message>
    <message>
        <source>Across: w&apos;s component along {w_f}. Up: its distance from that axis.</source>
        <translation>横轴：w 沿 {w_f} 的分量。纵轴：w 到该轴的距离。</translation>
    </message>
    <message>
        <source>The line outruns the circle. No room is left after {limit}, where {radius} and {margin}.</source>
        <translation>直线比圆推进得快。超过 {limit} 后区域消失，其中 {radius}，{margin}。</translation>
    </message>
    <message>
        <source>Where w must be after this update</source>
        <translation>本次更新后 w 必定所在的区域</translation>
    </message>
    <message>
        <source>The region shrinking to nothing</source>
        <translation>逐渐缩小直至消失的区域</translation>
    </message>
    <message>
        <source>The proof as a picture</source>
        <translation>图解证明</translation>
    </message>
    <message>
        <source>Beyond the line</source>
        <translation>在直线右侧</translation>
    </message>
    <message>
        <source>Inside the circle</source>
        <translation>在圆内</translation>
    </message>
    <message>
        <source>Each run stops at the sidebar&apos;s limit on epochs.</source>
        <translation>每次训练在达到侧边栏的最大轮数时停止。</translation>
    </message>
    <message>
        <source>Run trials</source>
        <translation>开始试验</translation>
    </message>
    <message>
        <source>Trials done</source>
        <translation>已完成的试验</translation>
    </message>
    <message>
        <source>What the histogram counts</source>
        <translation>直方图统计的指标</translation>
    </message>
    <message>
        <source>Histogram of the trials</source>
        <translation>试验结果的直方图</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>How many times to train</source>
        <translation>训练多少次</translation>
    </message>
    <message>
        <source>The order of the rows in the trials. Each trial has its own seed.</source>
        <translation>试验中访问样本的顺序。每次试验使用各自的随机种子。</translation>
    </message>
    <message>
        <source>How much is luck?</source>
        <translation>有多少靠运气？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Train many times on the same points, to see how much the result varies.</source>
        <translation>在同一批点上训练多次，看看结果的波动有多大。</translation>
    </message>
    <message>
        <source>Updates made</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>Training errors</source>
        <translation>训练错误数</translation>
    </message>
    <message>
        <source>This order is not random, so every run is the same.</source>
        <translation>该顺序不是随机的，因此每次结果都相同。</translation>
    </message>
    <message>
        <source>Click a bar to replay one of its runs.</source>
        <translation>单击柱形可回放其中一次训练。</translation>
    </message>
    <message>
        <source>Each run makes at most {updates:,} updates.</source>
        <translation>每次训练最多更新 {updates:,} 次。</translation>
    </message>
    <message>
        <source>Test error rate</source>
        <translation>测试错误率</translation>
    </message>
    <message>
        <source>Mean {mean}, median {median}, deviation {std}</source>
        <translation>均值 {mean}，中位数 {median}，标准差 {std}</translation>
    </message>
    <message>
        <source>{runs:,} runs of {algorithm}. Order: {order}.</source>
        <translation>算法：{algorithm}，共 {runs:,} 次。顺序：{order}。</translation>
    </message>
    <message>
        <source>{runs:,} of them stopped at a limit without separating.</source>
        <translation>其中 {runs:,} 次达到上限时仍未分开。</translation>
    </message>
    <message>
        <source>Replaying trial {trial:,}.</source>
        <translation>正在回放第 {trial:,} 次试验。</translation>
    </message>
    <message>
        <source>To get this row right, w must point into the shaded half. Adding y·x moves it that way.</source>
        <translation>要分对这个样本，w 必须指向有底色的一半。加上 y·x 会把它推向那一侧。</translation>
    </message>
    <message>
        <source>Why this update works</source>
        <translation>本次更新为何有效</translation>
    </message>
    <message>
        <source>Row {row:,} is too close</source>
        <translation>样本 {row:,} 离边界太近</translation>
    </message>
    <message>
        <source>Row {row:,} is wrong</source>
        <translation>样本 {row:,} 被误分类</translation>
    </message>
    <message>
        <source>The score and y differed in sign, so w and y·x were more than 90° apart.</source>
        <translation>原得分与 y 异号：w 与 y·x 的夹角大于 90°。</translation>
    </message>
    <message>
        <source>The score and y differ in sign, so w and y·x are more than 90° apart.</source>
        <translation>得分与 y 异号：w 与 y·x 的夹角大于 90°。</translation>
    </message>
    <message>
        <source>A score within the margin gets an update too, even if its sign is right.</source>
        <translation>得分在间隔之内时，即使符号正确也要更新。</translation>
    </message>
    <message>
        <source>sign(0) is neither +1 nor −1, so a score of 0 counts as a mistake.</source>
        <translation>sign(0) 既不是 +1 也不是 −1，所以得分为 0 算作误分类。</translation>
    </message>
    <message>
        <source>The tie rule says that sign(0) = {other}, which differs from y.</source>
        <translation>按照约定，sign(0) = {other}，与 y 不同。</translation>
    </message>
    <message>
        <source>At a score of 0 a coin decides. It fell on {other}, which differs from y.</source>
        <translation>得分为 0 时抛硬币决定。这次抛出 {other}，与 y 不同。</translation>
    </message>
    <message>
        <source>These vectors cannot be drawn.</source>
        <translation>无法绘制这些向量。</translation>
    </message>
    <message>
        <source>Adding y·x will carry w deeper into the shaded half, where it gets this row right.</source>
        <translation>加上 y·x 会使 w 更深入有底色的一半，那里的 w 能分对这个样本。</translation>
    </message>
    <message>
        <source>The working of this update</source>
        <translation>本次更新的计算过程</translation>
    </message>
    <message>
        <source>The perceptron predicts the sign of the &lt;b&gt;score&lt;/b&gt; w·x, where x starts with a constant x₀.</source>
        <translation>感知机用&lt;b&gt;得分&lt;/b&gt; w·x 的符号做预测，其中 x 的第一个分量是常数 x₀。</translation>
    </message>
    <message>
        <source>Before the first update</source>
        <translation>第一次更新之前</translation>
    </message>
    <message>
        <source>old score = {score}</source>
        <translation>原得分 = {score}</translation>
    </message>
    <message>
        <source>The new score is {score}: the row is right.</source>
        <translation>新的得分是 {score}：该样本已分对。</translation>
    </message>
    <message>
        <source>Press Space to play, or → to take one step.</source>
        <translation>按空格键播放，或按 → 前进一步。</translation>
    </message>
    <message>
        <source>w was 0, so it now points along y·x.</source>
        <translation>w 原先为 0，所以现在与 y·x 同向。</translation>
    </message>
    <message>
        <source>The new score is {score}: closer, but not yet right.</source>
        <translation>新的得分是 {score}：更接近了，但还没分对。</translation>
    </message>
    <message>
        <source>The score stays {score}, since x is all zeros.</source>
        <translation>x 全为 0，所以得分仍是 {score}。</translation>
    </message>
    <message>
        <source>The sum is on standardized columns.</source>
        <translation>以上按标准化后的特征计算。</translation>
    </message>
    <message>
        <source>Update {update:,} corrects row {row:,}</source>
        <translation>第 {update:,} 次更新：纠正样本 {row:,}</translation>
    </message>
    <message>
        <source>w moves along the line of y·x.</source>
        <translation>w 沿 y·x 所在的直线移动。</translation>
    </message>
    <message>
        <source>w turns towards y·x, from {old} to {new}.</source>
        <translation>w 转向 y·x，夹角从 {old} 变为 {new}。</translation>
    </message>
    <message>
        <source>The best so far: into the pocket.</source>
        <translation>迄今最好：装进口袋。</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>The pocket holds the weights of update {update:,}.</source>
        <translation>口袋中是第 {update:,} 次更新的权重。</translation>
    </message>
    <message>
        <source>In the pocket: {w}</source>
        <translation>口袋中：{w}</translation>
    </message>
    <message>
        <source>The {count:,} rows marked {mark} prove it. With the weights λ below, their y·x cancel:</source>
        <translation>标有 {mark} 的 {count:,} 个样本就是证据。乘以下面的系数 λ 后，它们的 y·x 相互抵消：</translation>
    </message>
    <message>
        <source>Pocket walks the same way, but keeps the best weights that it has seen.</source>
        <translation>口袋算法的更新方式相同，但会保留遇到过的最好权重。</translation>
    </message>
    <message>
        <source>Use Pocket</source>
        <translation>改用口袋算法</translation>
    </message>
    <message>
        <source>Not separable: PLA will never stop</source>
        <translation>线性不可分：PLA 永不停止</translation>
    </message>
    <message>
        <source>These bounds allow for this run&apos;s options.</source>
        <translation>这些界已计入本次训练的选项。</translation>
    </message>
    <message>
        <source>So for any w the values y·(w·x) average to 0, and at least one of these rows is a mistake.</source>
        <translation>因此对任意 w，y·(w·x) 的加权平均都是 0，其中至少有一个样本被误分类。</translation>
    </message>
    <message>
        <source>No check for this kernel</source>
        <translation>无法检验该核函数</translation>
    </message>
    <message>
        <source>The proof holds in the kernel&apos;s own space, but it is measured only for the linear kernel. Polynomial features give a curved boundary with the proof.</source>
        <translation>证明在核函数自身的特征空间中依然成立，但这里只对线性核做度量。改用多项式特征，既能得到曲线边界，也能看到证明。</translation>
    </message>
    <message>
        <source>Separable, so it must stop</source>
        <translation>线性可分，所以必定收敛</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>Neither a separator nor a proof that there is none could be confirmed.</source>
        <translation>既未能确认存在分离超平面，也未能证明它不存在。</translation>
    </message>
    <message>
        <source>Checking for a separator…</source>
        <translation>正在检验是否线性可分…</translation>
    </message>
    <message>
        <source>Nothing to explain</source>
        <translation>没有可解释的内容</translation>
    </message>
    <message>
        <source>How to read it…</source>
        <translation>读取方式…</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>How many points to generate, up to a million</source>
        <translation>生成多少个点，最多一百万</translation>
    </message>
    <message>
        <source>The gap ρ on each side of the target. A narrow gap takes longer.</source>
        <translation>目标直线两侧的间隔 ρ。间隔越窄，训练越久。</translation>
    </message>
    <message>
        <source>The share of labels flipped. PLA cannot finish on noisy data.</source>
        <translation>标签被翻转的比例。数据有噪声时，PLA 无法收敛。</translation>
    </message>
    <message>
        <source>Data seed</source>
        <translation>数据种子</translation>
    </message>
    <message>
        <source>Another seed draws other points</source>
        <translation>换一个随机种子会生成不同的点</translation>
    </message>
    <message>
        <source>The column that holds the classes</source>
        <translation>类别所在的列</translation>
    </message>
    <message>
        <source>The class to treat as +1</source>
        <translation>作为 +1 的类别</translation>
    </message>
    <message>
        <source>Class ×</source>
        <translation>类别 ×</translation>
    </message>
    <message>
        <source>The class to treat as −1</source>
        <translation>作为 −1 的类别</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Rows that are measured but never trained on</source>
        <translation>只用于评估、不参与训练的样本</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Choose a dataset, or drop or paste a file of your own</source>
        <translation>选择数据集，或拖入、粘贴自己的文件</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Blank canvas</source>
        <translation>空白画布</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>{name} (edited)</source>
        <translation>{name}（已编辑）</translation>
    </message>
    <message>
        <source>Hold out {share:.0%}</source>
        <translation>留出 {share:.0%}</translation>
    </message>
    <message>
        <source>All the others</source>
        <translation>其余各类</translation>
    </message>
    <message>
        <source>Your drawing</source>
        <translation>您绘制的点</translation>
    </message>
    <message>
        <source>1 / features</source>
        <translation>1 / 特征数</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>全为 0</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Correct one mistake at a time until none is left</source>
        <translation>感知机学习算法：每次纠正一个误分类点，直到全部分对</translation>
    </message>
    <message>
        <source>Walk as PLA does, and keep the best weights seen: for noisy data</source>
        <translation>口袋算法：更新方式同 PLA，但保留遇到过的最好权重，适用于有噪声的数据</translation>
    </message>
    <message>
        <source>Count the updates on each row, so that a kernel can curve the boundary</source>
        <translation>对偶形式：记录每个样本的更新次数，从而可用核函数得到曲线边界</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Other choices</source>
        <translation>其他选择</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>a trial&apos;s</source>
        <translation>来自试验</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>收起选项</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Another file is still being written. Wait for it, or cancel it below.</source>
        <translation>另一个文件仍在写入。请稍候，或在下方取消。</translation>
    </message>
    <message>
        <source>&amp;Large text</source>
        <translation>大号字体(&amp;L)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Train from here</source>
        <translation>从这里开始训练</translation>
    </message>
    <message>
        <source>Back to the run</source>
        <translation>返回训练过程</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>No separator exists.</source>
        <translation>数据线性不可分。</translation>
    </message>
    <message>
        <source>These settings cannot train. Undo the last change, or change an option.</source>
        <translation>当前设置无法训练。请撤销上一次更改，或修改选项。</translation>
    </message>
    <message>
        <source>There are no points to train on.</source>
        <translation>没有可用于训练的点。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>No separator exists, so this run can never finish: try Pocket.</source>
        <translation>数据线性不可分，本次训练永远不会结束：请尝试口袋算法。</translation>
    </message>
    <message>
        <source>Training ahead; Esc stops it.</source>
        <translation>正在提前训练；按 Esc 停止。</translation>
    </message>
    <message>
        <source>The fewest found is {errors:,}.</source>
        <translation>已找到的最少错误数是 {errors:,}。</translation>
    </message>
    <message>
        <source>Training; Esc stops it.</source>
        <translation>正在训练；按 Esc 停止。</translation>
    </message>
    <message>
        <source>The fewest possible is {errors:,}.</source>
        <translation>可能的最少错误数是 {errors:,}。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to any update. Green marks show where the pocket improved.</source>
        <translation>可拖动到任意一次更新。绿色标记表示口袋在此处改进。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>By distance, a point&apos;s side of the line is its true prediction; in a slice it may not be</source>
        <translation>按距离显示时，点在直线的哪一侧就是真实的预测；切片中则未必</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Column across</source>
        <translation>横轴的列</translation>
    </message>
    <message>
        <source>Column up</source>
        <translation>纵轴的列</translation>
    </message>
    <message>
        <source>Distance to boundary</source>
        <translation>到边界的距离</translation>
    </message>
    <message>
        <source>Slice of two columns</source>
        <translation>两列的切片</translation>
    </message>
    <message>
        <source>Update on show</source>
        <translation>当前显示的更新</translation>
    </message>
    <message>
        <source>Type an update&apos;s number to go there</source>
        <translation>输入更新的序号即可跳转</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>From one update in two seconds to as fast as training goes</source>
        <translation>从每两秒更新一次，到训练的最快速度</translation>
    </message>
    <message>
        <source>full rate</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>of {count:,}</source>
        <translation>/ {count:,}</translation>
    </message>
    <message>
        <source>of {count:,}+</source>
        <translation>/ {count:,}+</translation>
    </message>
    <message>
        <source>Pa&amp;nel</source>
        <translation>面板(&amp;N)</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>Picture at a &amp;chosen size…</source>
        <translation>指定尺寸的图片(&amp;C)…</translation>
    </message>
    <message>
        <source>Pa&amp;nel at a chosen size…</source>
        <translation>指定尺寸的面板(&amp;N)…</translation>
    </message>
    <message>
        <source>A file is still being read or written. Change the language when it is done.</source>
        <translation>仍有文件正在读写。请在完成后再切换语言。</translation>
    </message>
    <message>
        <source>New here? A short lesson explains the perceptron.</source>
        <translation>初次使用？有一节简短的课程为您讲解感知机。</translation>
    </message>
    <message>
        <source>&amp;Sidebar</source>
        <translation>侧边栏(&amp;S)</translation>
    </message>
    <message>
        <source>Ri&amp;ght panel</source>
        <translation>右侧面板(&amp;G)</translation>
    </message>
    <message>
        <source>Cannot train: {cause}</source>
        <translation>无法训练：{cause}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>开始学习</translation>
    </message>
    <message>
        <source>Rows: {rows:,} · Features: {features:,}</source>
        <translation>{rows:,} 个样本 · {features:,} 个特征</translation>
    </message>
    <message>
        <source>After update {update:,}: {wrong:,} of {rows:,} rows wrong.</source>
        <translation>第 {update:,} 次更新后：{rows:,} 个样本中分错 {wrong:,} 个。</translation>
    </message>
    <message>
        <source>Paused after update {update:,}.</source>
        <translation>已在第 {update:,} 次更新后暂停。</translation>
    </message>
    <message>
        <source>Rows: {rows:,} + {held:,} to test · Features: {features:,}</source>
        <translation>{rows:,} 个样本 + 测试 {held:,} 个 · {features:,} 个特征</translation>
    </message>
    <message>
        <source>Update {update:,}: row {row:,} has y = {y} and the score {score}, which is within the margin.</source>
        <translation>第 {update:,} 次更新：样本 {row:,} 的 y = {y}，得分为 {score}，在间隔之内。</translation>
    </message>
    <message>
        <source>At the start every score is 0, so every row is a mistake.</source>
        <translation>开始时所有得分都是 0，所以每个样本都算误分类。</translation>
    </message>
    <message>
        <source>At the start: {wrong:,} of {rows:,} rows wrong.</source>
        <translation>开始时：{rows:,} 个样本中分错 {wrong:,} 个。</translation>
    </message>
    <message>
        <source>Separated after update {update:,}.</source>
        <translation>第 {update:,} 次更新后完全分开。</translation>
    </message>
    <message>
        <source>Stopped at the limit, after update {update:,}.</source>
        <translation>达到上限，在第 {update:,} 次更新后停止。</translation>
    </message>
    <message>
        <source>Stopped at the limit on epochs, after update {update:,}.</source>
        <translation>达到最大轮数，在第 {update:,} 次更新后停止。</translation>
    </message>
    <message>
        <source>Stopped at the limit on pocket changes, after update {update:,}.</source>
        <translation>达到口袋的最大替换次数，在第 {update:,} 次更新后停止。</translation>
    </message>
    <message>
        <source>Stopped on a streak of correct rows, after update {update:,}.</source>
        <translation>连续分对的样本已足够，在第 {update:,} 次更新后停止。</translation>
    </message>
    <message>
        <source>Stopped after update {update:,}, because no separator exists.</source>
        <translation>数据线性不可分，在第 {update:,} 次更新后停止。</translation>
    </message>
    <message>
        <source>The work budget ran out after update {update:,}.</source>
        <translation>第 {update:,} 次更新后，计算预算耗尽。</translation>
    </message>
    <message>
        <source>Paused at the app&apos;s limit, after update {update:,}.</source>
        <translation>达到本应用的上限，在第 {update:,} 次更新后暂停。</translation>
    </message>
    <message>
        <source>Every row is right.</source>
        <translation>所有样本都已分对。</translation>
    </message>
    <message>
        <source>There is no such file or folder</source>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>Permission was denied</source>
        <translation>没有访问权限</translation>
    </message>
    <message>
        <source>This is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>There is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>This line gets {wrong:,} of {rows:,} rows wrong.</source>
        <translation>这条直线在 {rows:,} 个样本中分错 {wrong:,} 个。</translation>
    </message>
    <message>
        <source>Update {update:,}: row {row:,} is wrong. It has y = {y}, but its score is {score}.</source>
        <translation>第 {update:,} 次更新：样本 {row:,} 被误分类。它的 y = {y}，得分却是 {score}。</translation>
    </message>
    <message>
        <source>The pocket gets {wrong:,} of {rows:,} rows wrong.</source>
        <translation>口袋中的权重在 {rows:,} 个样本中分错 {wrong:,} 个。</translation>
    </message>
    <message>
        <source>Update {update:,}: row {row:,} scores 0, and the coin fell against its y = {y}.</source>
        <translation>第 {update:,} 次更新：样本 {row:,} 的得分为 0，抛硬币的结果与它的 y = {y} 相反。</translation>
    </message>
    <message>
        <source>The average gets {wrong:,} of {rows:,} rows wrong.</source>
        <translation>平均权重在 {rows:,} 个样本中分错 {wrong:,} 个。</translation>
    </message>
    <message>
        <source>The last weights get {wrong:,} of {rows:,} rows wrong.</source>
        <translation>最终的权重在 {rows:,} 个样本中分错 {wrong:,} 个。</translation>
    </message>
    <message>
        <source>Update {update:,}: row {row:,} scores 0, and sign(0) counts as a mistake.</source>
        <translation>第 {update:,} 次更新：样本 {row:,} 的得分为 0，而 sign(0) 算作误分类。</translation>
    </message>
    <message>
        <source>Also marked: {count:,} on the line.</source>
        <translation>另标出了恰在直线上的 {count:,} 个。</translation>
    </message>
    <message>
        <source>The pocket gets {wrong:,} wrong.</source>
        <translation>口袋中的权重分错 {wrong:,} 个。</translation>
    </message>
    <message>
        <source>Update {update:,}: row {row:,} has y = {y}, but it scores 0, and sign(0) is {other}.</source>
        <translation>第 {update:,} 次更新：样本 {row:,} 的 y = {y}，但得分为 0，而 sign(0) 取 {other}。</translation>
    </message>
    <message>
        <source>How rows are visited; cyclic by default, and random_mistake for Pocket</source>
        <translation>访问样本的顺序；默认为依次循环，口袋算法默认为随机误分类点</translation>
    </message>
    <message>
        <source>What a score of exactly 0 counts as</source>
        <translation>得分恰好为 0 时如何判定</translation>
    </message>
    <message>
        <source>Step size; from a zero start it only scales the weights</source>
        <translation>步长；初值为零时，它只会按比例缩放权重</translation>
    </message>
    <message>
        <source>The constant coordinate; 0 trains without a bias</source>
        <translation>常数分量；设为 0 则不使用偏置</translation>
    </message>
    <message>
        <source>Starting weights, bias first, or least_squares or warm to work them out</source>
        <translation>权重的初值，第一项是偏置；也可用最小二乘或热启动求得</translation>
    </message>
    <message>
        <source>The label to treat as +1; by default the greater of two</source>
        <translation>作为 +1 的标签；默认为两者中较大的一个</translation>
    </message>
    <message>
        <source>How much each row counts</source>
        <translation>每个样本的重要程度</translation>
    </message>
    <message>
        <source>How much each class counts; balanced makes them equal in all</source>
        <translation>每个类别的重要程度；“均衡”使各类别的总权重相等</translation>
    </message>
    <message>
        <source>Stop after this many updates</source>
        <translation>更新达到该次数后停止</translation>
    </message>
    <message>
        <source>Stop after this many passes over the rows</source>
        <translation>遍历样本达到该轮数后停止</translation>
    </message>
    <message>
        <source>Stop once the pocket has changed this many times</source>
        <translation>口袋替换达到该次数后停止</translation>
    </message>
    <message>
        <source>Stop after this many correct rows in a row</source>
        <translation>连续分对的样本达到该数目后停止</translation>
    </message>
    <message>
        <source>Keep updating on a row until it is right</source>
        <translation>对同一个样本反复更新，直到分对为止</translation>
    </message>
    <message>
        <source>If above 0, also update while y·score is at most this, in units of eta</source>
        <translation>大于 0 时，只要 y·得分不超过该值（以 η 为单位）也进行更新</translation>
    </message>
    <message>
        <source>Return the mean of w over all row visits</source>
        <translation>以每次访问样本时 w 的平均值作为结果</translation>
    </message>
    <message>
        <source>What replaces the inner product</source>
        <translation>用来代替内积的函数</translation>
    </message>
    <message>
        <source>Scale of the poly and rbf kernels; 1/features by default</source>
        <translation>多项式核和高斯核的尺度；默认为 1/特征数</translation>
    </message>
    <message>
        <source>Degree of the poly kernel</source>
        <translation>多项式核的次数</translation>
    </message>
    <message>
        <source>Constant term of the poly kernel</source>
        <translation>多项式核的常数项</translation>
    </message>
    <message>
        <source>Train on every product of the features up to this degree</source>
        <translation>用不超过该次数的所有特征乘积进行训练</translation>
    </message>
    <message>
        <source>Train on columns of mean 0 and deviation 1</source>
        <translation>先把各列变换为均值 0、标准差 1 再训练</translation>
    </message>
    <message>
        <source>Seed for the random orders and the coin</source>
        <translation>随机顺序和抛硬币所用的随机种子</translation>
    </message>
    <message>
        <source>Keep a trace of every update</source>
        <translation>记录每一次更新</translation>
    </message>
    <message>
        <source>Show a progress bar</source>
        <translation>显示进度条</translation>
    </message>
    <message>
        <source>Threads to use; all available CPUs by default</source>
        <translation>使用的线程数；默认为全部可用的 CPU</translation>
    </message>
    <message>
        <source>{effort} must be a number above 0 and at most {most:,}, not {value!r}</source>
        <translation>{effort}必须是大于 0 且不超过 {most:,} 的数字，不能是 {value!r}</translation>
    </message>
    <message>
        <source>the proof is about w, which the {kernel} kernel lacks; {polynomial} keeps one</source>
        <translation>证明针对的是 w，而 {kernel} 核没有 w；{polynomial}则有</translation>
    </message>
    <message>
        <source>{init} is so much larger than {eta} that the proof&apos;s figures overflow</source>
        <translation>{init}远大于{eta}，导致证明中的数值溢出</translation>
    </message>
    <message>
        <source>this run had {margin}, so the bounds need at least that</source>
        <translation>本次训练使用了{margin}，因此界至少要计入该值</translation>
    </message>
    <message>
        <source>X has {given:,} rows, but the run was on {trained:,}; the proof needs the training data</source>
        <translation>X 有 {given:,} 个样本，而训练时用的是 {trained:,} 个；证明需要原来的训练数据</translation>
    </message>
    <message>
        <source>row {row} is not what the run saw there; the proof needs the training data, in its order</source>
        <translation>样本 {row} 与训练时的不同；证明需要原来的训练数据，且顺序一致</translation>
    </message>
    <message>
        <source>target does not separate the data: row {row} is not on its side</source>
        <translation>目标不能分开这些数据：样本 {row} 不在正确的一侧</translation>
    </message>
    <message>
        <source>the proof needs a separator, and the rows that the run saw are not separable</source>
        <translation>证明需要一个分离超平面，而训练所用的样本线性不可分</translation>
    </message>
    <message>
        <source>the proof needs a separator. {reason}</source>
        <translation>证明需要一个分离超平面。{reason}</translation>
    </message>
    <message>
        <source>target describes other columns than the run&apos;s; give separability the same options</source>
        <translation>目标所用的列与训练时不同；请给 separability 传入相同的选项</translation>
    </message>
    <message>
        <source>The largest margin is only known to lie between {margin:.7g} and {ceiling:.7g}; the bound holds.</source>
        <translation>只能确定最大间隔在 {margin:.7g} 和 {ceiling:.7g} 之间；上界依然成立。</translation>
    </message>
    <message>
        <source>The rows are separable, but the feature map&apos;s rounding hides the gap, so no w or bound can be given.</source>
        <translation>样本线性可分，但特征变换的舍入误差掩盖了间隔，因此无法给出 w 或上界。</translation>
    </message>
    <message>
        <source>The rows are separable, but the gap is too narrow for floating point at their scale, so no w is given. The largest margin is at least {margin:.3g}. Setting {standardize} may widen it.</source>
        <translation>样本线性可分，但在该数量级下间隔太窄，浮点数无法表示，因此没有给出 w。最大间隔至少为 {margin:.3g}。设置{standardize}可能会使它变宽。</translation>
    </message>
    <message>
        <source>Undecided: the search would hold {values:,} values at once, which is over the limit of {limit:,}.</source>
        <translation>无法判定：搜索需要同时保存 {values:,} 个数值，超出了上限 {limit:,}。</translation>
    </message>
    <message>
        <source>Undecided: the search reached its limit of work.</source>
        <translation>无法判定：搜索已达到计算量上限。</translation>
    </message>
    <message>
        <source>Undecided: floating point cannot tell whether the classes touch, and there are too many features for exact arithmetic.</source>
        <translation>无法判定：浮点数无法分辨各类是否相接，而特征太多，无法精确计算。</translation>
    </message>
    <message>
        <source>this row</source>
        <translation>当前样本</translation>
    </message>
    <message>
        <source>{vector}, bias {shift}</source>
        <translation>{vector}，偏置 {shift}</translation>
    </message>
    <message>
        <source>The column that holds the classes, by name or by number from 1</source>
        <translation>类别所在的列，可用名称或序号（从 1 开始）</translation>
    </message>
    <message>
        <source>Columns that are not features, by name or by number from 1, with commas between</source>
        <translation>不作为特征的列，可用名称或序号（从 1 开始），以逗号分隔</translation>
    </message>
    <message>
        <source>Drop the rows</source>
        <translation>排除这些行</translation>
    </message>
    <message>
        <source>Use the mean</source>
        <translation>用均值填充</translation>
    </message>
    <message>
        <source>{wrong:,} wrong</source>
        <translation>错 {wrong:,} 个</translation>
    </message>
    <message>
        <source>{source}: {problem}</source>
        <translation>{source}：{problem}</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>{option}: {value}</source>
        <translation>{option}：{value}</translation>
    </message>
    <message>
        <source>{rate}/s</source>
        <translation>{rate}/秒</translation>
    </message>
    <message>
        <source>“{option}”</source>
        <translation>“{option}”</translation>
    </message>
    <message>
        <source>{cause}: {path}</source>
        <translation>{cause}：{path}</translation>
    </message>
    <message>
        <source>{one} and {other} in {column} are two categories, though they look alike.</source>
        <translation>{column}中的 {one} 和 {other} 看起来相似，但算作两个类别。</translation>
    </message>
    <message>
        <source>no label column was found among {names}; choose one, or a file of labels</source>
        <translation>在 {names} 中没有找到标签列；请选择一列，或提供标签文件</translation>
    </message>
    <message>
        <source>The label is {column}.</source>
        <translation>标签是{column}。</translation>
    </message>
    <message>
        <source>there is no column of that number</source>
        <translation>没有该序号的列</translation>
    </message>
    <message>
        <source>Rows wrong: {low} {ramp} {high}</source>
        <translation>错误率：{low} {ramp} {high}</translation>
    </message>
    <message>
        <source>{column} could be the label or a feature; say {label}, or choose the features with {columns}</source>
        <translation>{column}可能是标签，也可能是特征；请设置{label}，或用{columns}选择特征</translation>
    </message>
    <message>
        <source>It looks for a row that it gets wrong, and nudges the weights towards that row&apos;s class:</source>
        <translation>它找出一个误分类的样本，再把权重朝该样本的类别调整：</translation>
    </message>
    <message>
        <source>{trials:,} trials of {weights:,} weights pass the limit of {limit:,}</source>
        <translation>{trials:,} 次试验、每次 {weights:,} 个权重，超过了上限 {limit:,}</translation>
    </message>
    <message>
        <source>with {kernel}, X must be a dense square matrix, but its shape is {shape}</source>
        <translation>使用 {kernel} 时，X 必须是稠密方阵，但它的形状是 {shape}</translation>
    </message>
    <message>
        <source>{option} must hold one number for each of the {rows:,} rows, but its shape is {shape}</source>
        <translation>{option} 必须为 {rows:,} 行数据各提供一个数值，但它的形状是 {shape}</translation>
    </message>
    <message>
        <source>The data is separable, but by too narrow a gap for floating-point weights.</source>
        <translation>数据线性可分，但间隙太窄，无法用浮点数权重表示。</translation>
    </message>
    <message>
        <source>Drawing the figure…</source>
        <translation>正在绘制图片…</translation>
    </message>
    <message>
        <source>Copied the figure</source>
        <translation>已复制图片</translation>
    </message>
    <message>
        <source>Separable, but only just</source>
        <translation>线性可分，但间隔极窄</translation>
    </message>
    <message>
        <source>{polynomial} would make these sparse rows dense, and they are over 90% zeros</source>
        <translation>{polynomial} 会把这些稀疏数据变成稠密的，而其中超过 90% 是零</translation>
    </message>
</context>
</TS>
