<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>cpla</name>
    <message>
        <source>{option} needs two classes, and there are {count:,}. Choose one to stand against the rest with {positive}</source>
        <translation>{option}需要兩個類別，但目前有 {count:,} 個。請用{positive}選一類來與其餘各類區分</translation>
    </message>
    <message>
        <source>The search for the fewest errors takes up to {most_features:,} features and {most_values:,} values, but this data has {rows:,} rows of {features:,} features. Use {pocket}, which has no such limit.</source>
        <translation>搜尋最少錯誤最多能處理 {most_features:,} 個特徵、{most_values:,} 個數值，但這份資料有 {rows:,} 筆、每筆 {features:,} 個特徵。請改用沒有這項限制的{pocket}演算法。</translation>
    </message>
    <message>
        <source>The training data never had {new} in {column}. Such rows get 0 for each of that column&apos;s categories.</source>
        <translation>訓練資料的{column}中從未出現 {new}。這些資料列在該欄的每個類別上都記為 0。</translation>
    </message>
    <message>
        <source>{rows:,} rows times {categories:,} categories are more than the limit of {limit:,}; leave out the columns that have the most categories</source>
        <translation>{rows:,} 列乘以 {categories:,} 個類別，超過 {limit:,} 的上限；請排除類別最多的欄位</translation>
    </message>
    <message>
        <source>{first} and {more:,} more</source>
        <translation>{first}，以及另外 {more:,} 個</translation>
    </message>
    <message>
        <source>{polynomial} on {features:,} features makes more than {limit:,} columns; lower the degree, or use {kernel}</source>
        <translation>對 {features:,} 個特徵使用{polynomial}，會產生超過 {limit:,} 個欄位；請降低次數，或改用{kernel}</translation>
    </message>
    <message>
        <source>{polynomial} makes {rows:,} × {width:,} values, which is over the limit of {limit} GiB; lower the degree, or use {kernel}</source>
        <translation>{polynomial}會產生 {rows:,} × {width:,} 個數值，超過 {limit} GiB 的上限；請降低次數，或改用{kernel}</translation>
    </message>
    <message>
        <source>Left out {columns}: free text is not a feature.</source>
        <translation>已排除{columns}：自由填寫的文字不能當作特徵。</translation>
    </message>
    <message>
        <source>{option} must be at most {limit:,}</source>
        <translation>{option}不能超過 {limit:,}</translation>
    </message>
    <message>
        <source>the poly kernel would overflow or underflow on these rows ({base:.3g} to the power {degree}); use {standardize}, or another gamma or degree</source>
        <translation>多項式核在這些資料上會溢位或下溢（{base:.3g} 的 {degree} 次方）；請使用{standardize}，或調整 γ 或次數</translation>
    </message>
    <message>
        <source>{option} names {label!r}, which is not among the labels: {labels}</source>
        <translation>{option}指定了 {label!r}，但它不在這些標籤之中：{labels}</translation>
    </message>
    <message>
        <source>y has the label {label} at row {row}, but the model&apos;s classes are {classes}</source>
        <translation>y 的第 {row} 筆標籤是 {label}，但模型的類別是 {classes}</translation>
    </message>
    <message>
        <source>{positive} is not among the labels, which are {labels}</source>
        <translation>標籤中沒有{positive}；現有的標籤是 {labels}</translation>
    </message>
    <message>
        <source>the labels are fractions ({labels}), so they look like a regression target and not like classes. Turn them into classes, or choose one to stand against the rest with {positive}</source>
        <translation>標籤是小數（{labels}），看起來是迴歸的目標值，而不是類別。請先轉成類別，或用{positive}選一類來與其餘各類區分</translation>
    </message>
    <message>
        <source>there are {count:,} classes, and the limit is {limit:,}</source>
        <translation>共有 {count:,} 個類別，但上限是 {limit:,}</translation>
    </message>
    <message>
        <source>the labels {first!r} and {second!r} differ only in letter case, spaces or Unicode form. Spell them alike or, if they are two classes, give them different names</source>
        <translation>標籤 {first!r} 與 {second!r} 只有大小寫、空白或 Unicode 形式不同。請統一寫法；若確實是兩個類別，請取不同的名稱</translation>
    </message>
    <message>
        <source>there is only one class, {label}, and nothing says whether it is positive or negative; use -1 and 1, 0 and 1 or booleans, or name it with {positive}</source>
        <translation>只有 {label} 這一個類別，無從判斷它是正類還是負類；請使用 -1 與 1、0 與 1 或布林值，或用{positive}指定</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>第 {row} 列第 {column} 欄</translation>
    </message>
    <message>
        <source>row {row}, column {column} ({name!r})</source>
        <translation>第 {row} 列第 {column} 欄（{name!r}）</translation>
    </message>
    <message>
        <source>every value in {name} is under {limit:g} in size, so scores would underflow; rescale them</source>
        <translation>{name} 中每個值的絕對值都小於 {limit:g}，分數會下溢；請重新縮放</translation>
    </message>
    <message>
        <source>{name} has {value:g} at {place}; above {limit:g} scores could overflow, so rescale it</source>
        <translation>{name} 在{place}的值是 {value:g}；超過 {limit:g} 時分數可能溢位，請重新縮放</translation>
    </message>
    <message>
        <source>{option} must be one of {choices}, not {value!r}</source>
        <translation>{option}必須是 {choices} 其中之一，不能是 {value!r}</translation>
    </message>
    <message>
        <source>{option} must be from {low:g} to {high:g}, not {number!r}</source>
        <translation>{option}必須介於 {low:g} 到 {high:g} 之間，不能是 {number!r}</translation>
    </message>
    <message>
        <source>{option} must be a whole number, not {number!r}</source>
        <translation>{option}必須是整數，不能是 {number!r}</translation>
    </message>
    <message>
        <source>{option} must be at least 1, or -1 for all CPUs, not 0</source>
        <translation>{option}至少要是 1，或用 -1 代表所有 CPU，不能是 0</translation>
    </message>
    <message>
        <source>{option} must be 0 or at least {low:g} in size, or it underflows; it is {number!r}</source>
        <translation>{option}必須是 0，或絕對值至少為 {low:g}，否則會下溢；目前是 {number!r}</translation>
    </message>
    <message>
        <source>{option} is an option of {takers}, not of {algorithm}</source>
        <translation>{option}是 {takers} 的選項，不適用於 {algorithm}</translation>
    </message>
    <message>
        <source>{option} needs an order that has epochs, such as {cyclic}; {order} has none</source>
        <translation>{option}需要有回合之分的順序，例如{cyclic}；{order}沒有回合</translation>
    </message>
    <message>
        <source>{option} has no effect with the {kernel} kernel; it goes with {other}</source>
        <translation>{option}對 {kernel} 核沒有作用；它要搭配{other}使用</translation>
    </message>
    <message>
        <source>{classes:,} classes of {features:,} features need more than the limit of {limit:,} weights</source>
        <translation>{classes:,} 個類別、{features:,} 個特徵所需的權重，超過 {limit:,} 個的上限</translation>
    </message>
    <message>
        <source>{init} must have a row of {count} entries for each of the {classes} classes, not shape {shape}</source>
        <translation>{init}必須為 {classes} 個類別各提供一列，每列 {count} 個數，形狀不能是 {shape}</translation>
    </message>
    <message>
        <source>{init} must have {count} entries, the bias and then one for each feature, not shape {shape}</source>
        <translation>{init}必須有 {count} 個數：先是偏置，再來每個特徵各一個；形狀不能是 {shape}</translation>
    </message>
    <message>
        <source>{init} has {value} at entry {place}; weights must be finite and at most {limit:g}</source>
        <translation>{init}的第 {place} 項是 {value}；權重必須是有限值，且不超過 {limit:g}</translation>
    </message>
    <message>
        <source>{eta} makes steps of size {reach:g}, so scores would overflow or underflow</source>
        <translation>{eta}使每一步的大小達到 {reach:g}，分數會溢位或下溢</translation>
    </message>
    <message>
        <source>every row has a weight of zero, so there is nothing to train on</source>
        <translation>每一筆資料的權重都是 0，沒有可供訓練的資料</translation>
    </message>
    <message>
        <source>the largest weight is {largest:g}, and it must be from {low:g} to {high:g}; rescale the weights</source>
        <translation>最大的權重是 {largest:g}，但它必須介於 {low:g} 到 {high:g} 之間；請重新縮放權重</translation>
    </message>
    <message>
        <source>the weight of row {row} is {weight:g}; a weight must be finite and not negative</source>
        <translation>第 {row} 筆的權重是 {weight:g}；權重必須是有限值，且不能為負</translation>
    </message>
    <message>
        <source>{option} gives {label!r} the weight {weight!r}; a weight must be finite and not negative</source>
        <translation>{option}給 {label!r} 的權重是 {weight!r}；權重必須是有限值，且不能為負</translation>
    </message>
    <message>
        <source>{path} was trained with a callable kernel, and a file holds no code; pass the same function to cpla.load(path, kernel=...)</source>
        <translation>{path} 是用自訂的核函數訓練的，而檔案不含程式碼；請把同一個函式傳給 cpla.load(path, kernel=...)</translation>
    </message>
    <message>
        <source>the archive holds {files}; choose with {sheet}</source>
        <translation>壓縮檔內有 {files}；請用{sheet}選擇</translation>
    </message>
    <message>
        <source>the archive unpacks to more than the limit of {free} MiB plus {growth} times its own size; if it is real data, unpack it first</source>
        <translation>壓縮檔解開後超過上限（{free} MiB 加上本身大小的 {growth} 倍）；若確實是資料，請先解壓縮</translation>
    </message>
    <message>
        <source>the archive is damaged, locked or cut short ({cause})</source>
        <translation>壓縮檔已損毀、有密碼或不完整（{cause}）</translation>
    </message>
    <message>
        <source>the arrays are {names}; save the features as X and the labels as y</source>
        <translation>檔案中的陣列是 {names}；請把特徵存成 X，標籤存成 y</translation>
    </message>
    <message>
        <source>X has shape {X} and y has {y}; they need one row and one label a point</source>
        <translation>X 的形狀是 {X}，y 是 {y}；每個點都要有一列特徵和一個標籤</translation>
    </message>
    <message>
        <source>X has one column for each label, so its columns are the points.</source>
        <translation>X 的每一欄對應一個標籤，因此把各欄視為資料點。</translation>
    </message>
    <message>
        <source>the array holds pickled objects, which are not safe to load; save numbers or strings</source>
        <translation>陣列含有 pickle 物件，載入並不安全；請改存數字或字串</translation>
    </message>
    <message>
        <source>the array declares {size:,} bytes, and the file holds {held:,}</source>
        <translation>陣列宣告了 {size:,} 個位元組，但檔案只有 {held:,} 個</translation>
    </message>
    <message>
        <source>row {row}, column {column}: {value} is not a finite number that floating point holds exactly</source>
        <translation>第 {row} 列第 {column} 欄：{value} 不是浮點數能精確表示的有限值</translation>
    </message>
    <message>
        <source>the array&apos;s text is damaged</source>
        <translation>陣列中的文字已損毀</translation>
    </message>
    <message>
        <source>the array&apos;s header is damaged</source>
        <translation>陣列的標頭已損毀</translation>
    </message>
    <message>
        <source>the array has shape {shape}; a table has two dimensions</source>
        <translation>陣列的形狀是 {shape}，但表格應該是二維的</translation>
    </message>
    <message>
        <source>the array holds {kind} values, and features must be real numbers</source>
        <translation>陣列存放的是 {kind} 型別的值，但特徵必須是實數</translation>
    </message>
    <message>
        <source>the sheet {name}</source>
        <translation>工作表 {name}</translation>
    </message>
    <message>
        <source>the sheet {name} ({option} chooses another: {others})</source>
        <translation>工作表 {name}（可用{option}改選：{others}）</translation>
    </message>
    <message>
        <source>Read {sheet}.</source>
        <translation>已讀取{sheet}。</translation>
    </message>
    <message>
        <source>MATLAB files of version 7.3 cannot be read; save it again with the option -v7</source>
        <translation>無法讀取 7.3 版的 MATLAB 檔案；請加上 -v7 選項重新儲存</translation>
    </message>
    <message>
        <source>the reader for this kind of file could not start ({cause})</source>
        <translation>無法啟動這類檔案的讀取程式（{cause}）</translation>
    </message>
    <message>
        <source>the file is damaged, or it needs more memory than the limit of {free} MiB plus {ratio} times its size</source>
        <translation>檔案已損毀，或所需的記憶體超過上限（{free} MiB 加上檔案大小的 {ratio} 倍）</translation>
    </message>
    <message>
        <source>the file cannot be read ({cause})</source>
        <translation>無法讀取檔案（{cause}）</translation>
    </message>
    <message>
        <source>there is no such sheet, or it is empty; the sheets are {names}</source>
        <translation>找不到這個工作表，或它是空的；現有的工作表是 {names}</translation>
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
        <translation>在 {names} 中找不到標籤欄；請用{label}依名稱或位置（從 0 起算）指定，或用{labels}提供標籤檔案</translation>
    </message>
    <message>
        <source>a sparse file has no columns to choose from; only its labels and its features</source>
        <translation>稀疏格式的檔案沒有欄位可選，只有標籤與特徵</translation>
    </message>
    <message>
        <source>a column is chosen twice among the features, the label and those to drop</source>
        <translation>有欄位在特徵、標籤與排除的欄位之中被重複選取</translation>
    </message>
    <message>
        <source>{columns} leaves no column for the features</source>
        <translation>{columns}沒有留下任何可當作特徵的欄位</translation>
    </message>
    <message>
        <source>the label, {column}, has only one value; to use {other} say {option}, or else name the features with {columns}</source>
        <translation>標籤（{column}）只有一種值；若要改用{other}，請設定{option}，否則請用{columns}指定特徵</translation>
    </message>
    <message>
        <source>Left out {column}, which identifies the rows.</source>
        <translation>已排除{column}，它只是各列的識別碼。</translation>
    </message>
    <message>
        <source>Left out {column}, which holds free text or dates.</source>
        <translation>已排除{column}，其內容是自由填寫的文字或日期。</translation>
    </message>
    <message>
        <source>{column} could be an id or a feature; leave it out with {drop}, or keep it with {columns}</source>
        <translation>{column}可能是識別碼，也可能是特徵；請用{drop}排除，或用{columns}保留</translation>
    </message>
    <message>
        <source>no column of numbers or categories is left for the features; if the cells were not split, say {separator}</source>
        <translation>沒有剩下任何數值或類別欄位可當作特徵；若儲存格沒有正確分開，請設定{separator}</translation>
    </message>
    <message>
        <source>{label} takes one column, not a range</source>
        <translation>{label}只能指定一欄，不能是範圍</translation>
    </message>
    <message>
        <source>The label is {column}, since {option} counts from 0.</source>
        <translation>標籤是{column}，因為{option}從 0 起算。</translation>
    </message>
    <message>
        <source>the share to hold out must lie between 0 and 1, not {share}</source>
        <translation>保留作測試的比例必須介於 0 與 1 之間，不能是 {share}</translation>
    </message>
    <message>
        <source>the split leaves no training rows or no test rows; hold out another share</source>
        <translation>這樣切分會沒有訓練資料或沒有測試資料；請改用其他比例</translation>
    </message>
    <message>
        <source>the separator must be one character, not {value}</source>
        <translation>分隔符號必須是單一字元，不能是 {value}</translation>
    </message>
    <message>
        <source>{classes} takes two labels or more</source>
        <translation>{classes}至少需要兩個標籤</translation>
    </message>
    <message>
        <source>say {one} or {other}, not {value}</source>
        <translation>請設定{one}或{other}，不能是 {value}</translation>
    </message>
    <message>
        <source>Cells are separated by {separator}.</source>
        <translation>儲存格以{separator}分隔。</translation>
    </message>
    <message>
        <source>The file is in ARFF format.</source>
        <translation>這是 ARFF 格式的檔案。</translation>
    </message>
    <message>
        <source>there are no rows at the top of the file, only comments and empty cells</source>
        <translation>檔案開頭沒有資料列，只有註解與空白儲存格</translation>
    </message>
    <message>
        <source>every cell is empty</source>
        <translation>所有儲存格都是空的</translation>
    </message>
    <message>
        <source>Skipped the text above the table, down to line {line}.</source>
        <translation>已略過表格上方的文字，直到第 {line} 行。</translation>
    </message>
    <message>
        <source>The header is line {line}.</source>
        <translation>標題列在第 {line} 行。</translation>
    </message>
    <message>
        <source>There is no header.</source>
        <translation>沒有標題列。</translation>
    </message>
    <message>
        <source>the ARFF file has no attributes or no data</source>
        <translation>ARFF 檔案缺少屬性或資料</translation>
    </message>
    <message>
        <source>this is a sparse ARFF file, which cannot be read; save it as LIBSVM</source>
        <translation>這是稀疏格式的 ARFF 檔案，無法讀取；請另存為 LIBSVM 格式</translation>
    </message>
    <message>
        <source>Cells are separated by {separator}, with decimal commas.</source>
        <translation>儲存格以{separator}分隔，小數點寫成逗號。</translation>
    </message>
    <message>
        <source>the file has no labels; give a file of them with {labels}</source>
        <translation>檔案中沒有標籤；請用{labels}提供標籤檔案</translation>
    </message>
    <message>
        <source>Each category in {columns} became a feature that is 0 or 1.</source>
        <translation>{columns}中的每個類別都轉成了值為 0 或 1 的特徵。</translation>
    </message>
    <message>
        <source>the training data has {wanted:,} features, but this file has {found:,}</source>
        <translation>訓練資料有 {wanted:,} 個特徵，但這個檔案有 {found:,} 個</translation>
    </message>
    <message>
        <source>{one}. Also, {other}</source>
        <translation>{one}。此外，{other}</translation>
    </message>
    <message>
        <source>The labels are not used: {problem}.</source>
        <translation>未使用標籤：{problem}。</translation>
    </message>
    <message>
        <source>{column} has {count:,} categories, which is more than the limit of {most:,}; leave it out with {drop}</source>
        <translation>{column}有 {count:,} 個類別，超過 {most:,} 個的上限；請用{drop}排除</translation>
    </message>
    <message>
        <source>the model does not hold its training means to fill with; say {drop}</source>
        <translation>模型沒有保存訓練資料的平均值，無法用來填補；請設定{drop}</translation>
    </message>
    <message>
        <source>{place}: the label is missing</source>
        <translation>{place}：缺少標籤</translation>
    </message>
    <message>
        <source>line {line} could be column numbers or data; say {yes} or {no}</source>
        <translation>第 {line} 行可能是欄位編號，也可能是資料；請設定{yes}或{no}</translation>
    </message>
    <message>
        <source>line {line} has {names:,} names, but the rows below it have a width of {width:,}; if it is a title and not the header, begin it with #</source>
        <translation>第 {line} 行有 {names:,} 個名稱，但下方每列有 {width:,} 欄；如果它是表格的名稱而不是標題列，請在開頭加上 #</translation>
    </message>
    <message>
        <source>{column} and {rival} could each be the label; say {option} or {other}</source>
        <translation>{column}與{rival}都可能是標籤；請設定{option}或{other}</translation>
    </message>
    <message>
        <source>The label is {column}, going by its name.</source>
        <translation>依名稱判斷，標籤是{column}。</translation>
    </message>
    <message>
        <source>The label is {column}, going by its place and its values ({option}).</source>
        <translation>依位置與內容判斷，標籤是{column}（{option}）。</translation>
    </message>
    <message>
        <source>If the label is {column} instead, say {option}.</source>
        <translation>如果標籤其實是{column}，請設定{option}。</translation>
    </message>
    <message>
        <source>Kept the {kept:,} rows of {rows:,} that are labelled {labels}.</source>
        <translation>在 {rows:,} 列之中，保留了標籤為 {labels} 的 {kept:,} 列。</translation>
    </message>
    <message>
        <source>the label, {column}, has more than the limit of {most:,} classes; choose another with {label}</source>
        <translation>標籤（{column}）的類別超過 {most:,} 個的上限；請用{label}改選其他欄位</translation>
    </message>
    <message>
        <source>no row has the label {label}; the labels are {found}</source>
        <translation>沒有任何一列的標籤是 {label}；現有的標籤是 {found}</translation>
    </message>
    <message>
        <source>{classes} picks rows by their labels, and this file has none</source>
        <translation>{classes}是依標籤挑選資料列，但這個檔案沒有標籤</translation>
    </message>
    <message>
        <source>{classes} names one label twice</source>
        <translation>{classes}重複指定了同一個標籤</translation>
    </message>
    <message>
        <source>{place}: the labels {one} and {other} differ only in letter case; spell each class in one way</source>
        <translation>{place}：標籤 {one} 與 {other} 只有大小寫不同；同一類別請統一寫法</translation>
    </message>
    <message>
        <source>{place}: {cell} is not a number like the other labels; if it is a class, say {option}</source>
        <translation>{place}：{cell} 不像其他標籤一樣是數字；如果它確實是一個類別，請設定{option}</translation>
    </message>
    <message>
        <source>this LIBSVM file holds a precomputed kernel, whose index 0 is a serial number; give the features</source>
        <translation>這個 LIBSVM 檔案存放的是預先算好的核矩陣，索引 0 是流水號；請改提供特徵</translation>
    </message>
    <message>
        <source>The file is in LIBSVM format, with indices from {first}; its rows stay sparse.</source>
        <translation>這是 LIBSVM 格式的檔案，索引從 {first} 起算；資料維持稀疏格式。</translation>
    </message>
    <message>
        <source>line {line}: index {index} is there twice</source>
        <translation>第 {line} 行：索引 {index} 出現了兩次</translation>
    </message>
    <message>
        <source>Left out the features outside the training data&apos;s, {first} to {last:,}.</source>
        <translation>已排除訓練資料範圍（{first} 到 {last:,}）以外的特徵。</translation>
    </message>
    <message>
        <source>line {line}: {token} is not an index, a colon and a finite number</source>
        <translation>第 {line} 行：{token} 不符合「索引:有限數值」的格式</translation>
    </message>
    <message>
        <source>line {line}: the index in {token} is past the limit of {most:,}</source>
        <translation>第 {line} 行：{token} 的索引超過 {most:,} 的上限</translation>
    </message>
    <message>
        <source>line {line}: {token} holds an integer beyond 2⁵³, which would be rounded</source>
        <translation>第 {line} 行：{token} 含有超過 2⁵³ 的整數，會被捨入</translation>
    </message>
    <message>
        <source>line {line}: this LIBSVM file has several labels a row, and only one can be learnt</source>
        <translation>第 {line} 行：這個 LIBSVM 檔案每列有多個標籤，但一次只能學習一個</translation>
    </message>
    <message>
        <source>the training data has {wanted:,} features, but this file offers {found:,}; choose them with {columns}</source>
        <translation>訓練資料有 {wanted:,} 個特徵，但這個檔案提供了 {found:,} 個；請用{columns}挑選</translation>
    </message>
    <message>
        <source>The label is {column}, going by the training data.</source>
        <translation>依訓練資料判斷，標籤是{column}。</translation>
    </message>
    <message>
        <source>the training data has {absent}, which this file lacks; if its columns have other names, list them in the training order with {columns}</source>
        <translation>訓練資料有 {absent}，但這個檔案沒有；若只是欄位名稱不同，請用{columns}依訓練時的順序列出</translation>
    </message>
    <message>
        <source>{column} should be the label, but it holds {found} and the training labels are {known}; choose this file&apos;s features with {columns}, or say {label} if it is the label</source>
        <translation>{column}應該是標籤，但其內容是 {found}，而訓練標籤是 {known}；請用{columns}選擇這個檔案的特徵，若它確實是標籤，請設定{label}</translation>
    </message>
    <message>
        <source>Left out {count:,} of {total:,} rows for missing values.</source>
        <translation>{total:,} 列中有 {count:,} 列含有遺漏值，已排除。</translation>
    </message>
    <message>
        <source>Filled the gaps in {count:,} of {total:,} rows with the training rows&apos; means.</source>
        <translation>{total:,} 列中有 {count:,} 列含有遺漏值，已用訓練資料的平均值填補。</translation>
    </message>
    <message>
        <source>{place}: the label is missing ({count:,} of {total:,} rows have gaps)</source>
        <translation>{place}：缺少標籤（{total:,} 列中有 {count:,} 列不完整）</translation>
    </message>
    <message>
        <source>{place}: a value is missing ({count:,} of {total:,} rows have gaps)</source>
        <translation>{place}：有遺漏值（{total:,} 列中有 {count:,} 列不完整）</translation>
    </message>
    <message>
        <source>{problem}; {drop} leaves those rows out</source>
        <translation>{problem}；可以選擇{drop}</translation>
    </message>
    <message>
        <source>{problem}; {mean} fills the gaps</source>
        <translation>{problem}；也可以選擇{mean}</translation>
    </message>
    <message>
        <source>{problem}; {drop} leaves out what is mostly missing</source>
        <translation>{problem}；{drop}會排除大半是空白的欄位</translation>
    </message>
    <message>
        <source>{column} has no values; leave it out with {drop}</source>
        <translation>{column}沒有任何值；請用{drop}排除</translation>
    </message>
    <message>
        <source>{place}: {cell} is not a number; correct it, leave the column out with {drop}, or make it categories with {categorical}</source>
        <translation>{place}：{cell} 不是數字；請修正它、用{drop}排除該欄，或用{categorical}把該欄當成類別</translation>
    </message>
    <message>
        <source>{place}: {cell} is an integer beyond 2⁵³ and would be rounded; {drop} leaves it out</source>
        <translation>{place}：{cell} 是超過 2⁵³ 的整數，會被捨入；可用{drop}排除</translation>
    </message>
    <message>
        <source>{place}: {cell} does not have the decimal mark of the first rows (see {decimal})</source>
        <translation>{place}：{cell} 的小數點符號與前幾列不同（請見{decimal}）</translation>
    </message>
    <message>
        <source>{place}: {cell} is not a finite number</source>
        <translation>{place}：{cell} 不是有限的數值</translation>
    </message>
    <message>
        <source>{place}: {cell} is not a number; if this row is the header, say {yes}</source>
        <translation>{place}：{cell} 不是數字；如果這一列是標題列，請設定{yes}</translation>
    </message>
    <message>
        <source>{place}: {cell} is not a number; if this row holds units or remarks, begin it with #</source>
        <translation>{place}：{cell} 不是數字；如果這一列是單位或備註，請在開頭加上 #</translation>
    </message>
    <message>
        <source>the number of labels is {labels:,}, but that of rows is {rows:,}</source>
        <translation>標籤有 {labels:,} 個，但資料有 {rows:,} 列</translation>
    </message>
    <message>
        <source>{column} differs between the two files; sort them alike</source>
        <translation>兩個檔案的{column}不一致；請用相同的方式排序</translation>
    </message>
    <message>
        <source>choose the column that holds the labels with {label}</source>
        <translation>請用{label}選擇標籤所在的欄位</translation>
    </message>
    <message>
        <source>line {line}: a quote is not closed</source>
        <translation>第 {line} 行：引號沒有成對</translation>
    </message>
    <message>
        <source>line {line} could be a comment or data; put a space after the mark if it is a comment, or its first cell in quotes if it is data</source>
        <translation>第 {line} 行可能是註解，也可能是資料；若是註解，請在符號後加一個空格，若是資料，請為第一個儲存格加上引號</translation>
    </message>
    <message>
        <source>there are no rows of numbers or categories below the header</source>
        <translation>標題列下方沒有任何數值或類別的資料列</translation>
    </message>
    <message>
        <source>Skipped comments, from line {line} ({count:,} in all).</source>
        <translation>已略過註解，自第 {line} 行起（共 {count:,} 行）。</translation>
    </message>
    <message>
        <source>Skipped lines of prose, from line {line} ({count:,} in all).</source>
        <translation>已略過說明文字，自第 {line} 行起（共 {count:,} 行）。</translation>
    </message>
    <message>
        <source>line {line}, column {column}: the row has {found:,} cells, but the others have {width:,}</source>
        <translation>第 {line} 行第 {column} 欄：這一列有 {found:,} 個儲存格，其他列則有 {width:,} 個</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>定位字元</translation>
    </message>
    <message>
        <source>semicolons</source>
        <translation>分號</translation>
    </message>
    <message>
        <source>bars</source>
        <translation>直線符號</translation>
    </message>
    <message>
        <source>full-width commas</source>
        <translation>全形逗號</translation>
    </message>
    <message>
        <source>commas</source>
        <translation>逗號</translation>
    </message>
    <message>
        <source>spaces or tabs</source>
        <translation>空格或定位字元</translation>
    </message>
    <message>
        <source>{place}: {cell} could be a fraction or have a thousands separator; say which mark is the decimal one with {point} or {comma}</source>
        <translation>{place}：{cell} 可能是小數，也可能含有千分位符號；請用{point}或{comma}指明小數點符號</translation>
    </message>
    <message>
        <source>line {line}, column {column}</source>
        <translation>第 {line} 行第 {column} 欄</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>第 {number} 欄</translation>
    </message>
    <message>
        <source>row {row}, {column}</source>
        <translation>第 {row} 列，{column}</translation>
    </message>
    <message>
        <source>there are more than the limit of {most:,} columns; LIBSVM format holds more</source>
        <translation>欄位數超過 {most:,} 的上限；LIBSVM 格式可以容納更多</translation>
    </message>
    <message>
        <source>column {number} ({name})</source>
        <translation>第 {number} 欄（{name}）</translation>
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
        <translation>位置 {named} 的欄位都叫做 {name}；請改用位置指定</translation>
    </message>
    <message>
        <source>positions run from 0 to {last}, or from −1 backwards</source>
        <translation>位置是從 0 到 {last}，或從 −1 往回數</translation>
    </message>
    <message>
        <source>no column is called {name}; the columns are {names}</source>
        <translation>沒有名為 {name} 的欄位；現有的欄位是 {names}</translation>
    </message>
    <message>
        <source>the file is not {encoding} text, nor any other format that can be read. If it is text, save it as UTF-8 or name its encoding, such as {utf16}, {gb18030}, {big5} or {cp1252}</source>
        <translation>這個檔案不是 {encoding} 文字，也不是其他可讀取的格式。若它是文字檔，請另存為 UTF-8，或指定編碼，例如{utf16}、{gb18030}、{big5}或{cp1252}</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>檔案是空的</translation>
    </message>
    <message>
        <source>there is no text encoding called {name}</source>
        <translation>沒有名為 {name} 的文字編碼</translation>
    </message>
    <message>
        <source>a line is longer than the limit of {most:,} bytes</source>
        <translation>有一行的長度超過 {most:,} 個位元組的上限</translation>
    </message>
    <message>
        <source>The data is not linearly separable: no hyperplane has every row on its own side, so the run would never stop.</source>
        <translation>資料不是線性可分的：沒有任何超平面能讓每一筆都落在正確的一側，所以訓練永遠不會停止。</translation>
    </message>
    <message>
        <source>Use {pocket} for weights that make few errors, or set {limit} to stop at a point of your choice.</source>
        <translation>請用{pocket}演算法找出錯誤較少的權重，或設定{limit}自行決定何時停止。</translation>
    </message>
    <message>
        <source>The data is separable, but from a zero start the bound on the updates is {formula} = {bound:.3g}.</source>
        <translation>資料是線性可分的，但從零開始時，更新次數的上界是 {formula} = {bound:.3g}。</translation>
    </message>
    <message>
        <source>The data is not linearly separable: no weights give every row&apos;s own class the highest score, so the run would never stop.</source>
        <translation>資料不是線性可分的：沒有任何權重能讓每一筆所屬的類別都得到最高分，所以訓練永遠不會停止。</translation>
    </message>
    <message>
        <source>The data is not linearly separable with {no_bias}: no hyperplane through the origin has every row on its own side, so the run would never stop.</source>
        <translation>在{no_bias}之下，資料不是線性可分的：沒有任何通過原點的超平面能讓每一筆都落在正確的一側，所以訓練永遠不會停止。</translation>
    </message>
    <message>
        <source>The work budget ran out after {updates:,} updates, with {errors:,} rows still wrong.</source>
        <translation>更新 {updates:,} 次後，運算額度已用完，仍有 {errors:,} 筆分錯。</translation>
    </message>
    <message>
        <source>This kernel may not separate the data.</source>
        <translation>這個核函數可能無法分開這些資料。</translation>
    </message>
    <message>
        <source>No strict separator is known, but the run could not be proved endless either.</source>
        <translation>目前找不到嚴格的分隔超平面，但也無法證明訓練不會停止。</translation>
    </message>
    <message>
        <source>Standardising with {option} usually helps.</source>
        <translation>使用{option}通常會有幫助。</translation>
    </message>
    <message>
        <source>{name} should be of type {types} and shape {shape}</source>
        <translation>{name} 的型別應為 {types}，形狀應為 {shape}</translation>
    </message>
    <message>
        <source>{name} lies outside the file</source>
        <translation>{name} 超出檔案的範圍</translation>
    </message>
    <message>
        <source>{name} is not finite</source>
        <translation>{name} 不是有限值</translation>
    </message>
    <message>
        <source>{name} holds values other than true and false</source>
        <translation>{name} 含有真與假以外的值</translation>
    </message>
    <message>
        <source>{name} has indices out of range</source>
        <translation>{name} 的索引超出範圍</translation>
    </message>
    <message>
        <source>{name} has indices out of order</source>
        <translation>{name} 的索引順序錯誤</translation>
    </message>
    <message>
        <source>its size does not match its header</source>
        <translation>檔案大小與標頭不符</translation>
    </message>
    <message>
        <source>{path} is damaged: {cause}</source>
        <translation>{path} 已損毀：{cause}</translation>
    </message>
    <message>
        <source>the names, labels and options take more than the limit of {limit}</source>
        <translation>名稱、標籤與選項所佔的空間超過 {limit} 的上限</translation>
    </message>
    <message>
        <source>the file would take more than the limit of {limit}</source>
        <translation>檔案大小會超過 {limit} 的上限</translation>
    </message>
    <message>
        <source>its checksum does not match, so it was cut short or changed</source>
        <translation>檢查碼不符，檔案可能不完整或被修改過</translation>
    </message>
    <message>
        <source>its header is not a JSON object</source>
        <translation>標頭不是 JSON 物件</translation>
    </message>
    <message>
        <source>{path} is not {kind}</source>
        <translation>{path} 不是{kind}</translation>
    </message>
    <message>
        <source>{path} has format {version}, which is newer than format {known}; upgrade cpla</source>
        <translation>{path} 的格式是第 {version} 版，比第 {known} 版新；請升級 cpla</translation>
    </message>
    <message>
        <source>{path} is over the limit of {limit}</source>
        <translation>{path} 超過 {limit} 的上限</translation>
    </message>
    <message>
        <source>{key} is missing or unknown</source>
        <translation>缺少 {key}，或無法辨識</translation>
    </message>
    <message>
        <source>a saved cpla model</source>
        <translation>已儲存的 cpla 模型</translation>
    </message>
    <message>
        <source>a cpla experiment file</source>
        <translation> cpla 實驗檔案</translation>
    </message>
    <message>
        <source>a GIF animation</source>
        <translation> GIF 動畫</translation>
    </message>
    <message>
        <source>a PNG image</source>
        <translation> PNG 圖片</translation>
    </message>
    <message>
        <source>an SVG image</source>
        <translation> SVG 圖片</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation> PDF 文件</translation>
    </message>
    <message>
        <source>{path} exists and is not {kind}, so it was left alone; choose another name, or delete it</source>
        <translation>{path} 已經存在，而且不是{kind}，所以沒有覆寫；請改用其他名稱，或先刪除它</translation>
    </message>
    <message>
        <source>the app takes at most {most:,} features, not {count:,}</source>
        <translation>本程式最多能處理 {most:,} 個特徵，但這裡有 {count:,} 個</translation>
    </message>
    <message>
        <source>{path} is the file that the data came from; choose another name</source>
        <translation>{path} 是資料的來源檔案；請改用其他名稱</translation>
    </message>
    <message>
        <source>the table would have {cells:,} cells, and the limit is {most:,}; save the experiment instead</source>
        <translation>表格會有 {cells:,} 個儲存格，但上限是 {most:,}；請改為儲存實驗</translation>
    </message>
    <message>
        <source>the table would have {cells:,} cells, and the limit is {most:,}; move the playhead back, since the table ends there</source>
        <translation>表格會有 {cells:,} 個儲存格，但上限是 {most:,}；表格只列到播放位置，請把它往前移</translation>
    </message>
    <message>
        <source>{path} exists and is not a table of this kind; choose another name</source>
        <translation>{path} 已經存在，而且不是這類表格；請改用其他名稱</translation>
    </message>
    <message>
        <source>a lesson holds at most {most:,} scenes</source>
        <translation>一份課程最多只能有 {most:,} 個場景</translation>
    </message>
    <message>
        <source>an animation shows two classes; choose one against the others with {positive}</source>
        <translation>動畫只能呈現兩個類別；請用{positive}選一類來與其餘各類區分</translation>
    </message>
    <message>
        <source>{option} must be a whole number, not {text!r}</source>
        <translation>{option}必須是整數，不能是 {text!r}</translation>
    </message>
    <message>
        <source>{option} needs a number up to {largest:g}, with a point for decimals; {text!r} is not one</source>
        <translation>{option}需要不超過 {largest:g} 的數字，小數點請用句點；{text!r} 不符合</translation>
    </message>
    <message>
        <source>Separable</source>
        <translation>線性可分</translation>
    </message>
    <message>
        <source>Random line</source>
        <translation>隨機直線</translation>
    </message>
    <message>
        <source>Two blobs</source>
        <translation>兩群點</translation>
    </message>
    <message>
        <source>Double semicircle</source>
        <translation>雙半圓</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>雙月形</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>同心圓</translation>
    </message>
    <message>
        <source>Separable, 10 features</source>
        <translation>線性可分，10 個特徵</translation>
    </message>
    <message>
        <source>Li Hang&apos;s three points</source>
        <translation>李航的三個點</translation>
    </message>
    <message>
        <source>Slow for its size</source>
        <translation>點少卻收斂慢</translation>
    </message>
    <message>
        <source>{name} gate</source>
        <translation>{name} 閘</translation>
    </message>
    <message>
        <source>{name} is missing or unreadable</source>
        <translation>缺少 {name}，或無法讀取</translation>
    </message>
    <message>
        <source>a script holds at most {most:,} numbers of its own. Export the data as CSV and open that file; the script will then read it.</source>
        <translation>指令碼最多只能內嵌 {most:,} 個數字。請把資料匯出成 CSV 再開啟，指令碼就會改為讀取該檔案。</translation>
    </message>
    <message>
        <source>Eight points</source>
        <translation>八個點</translation>
    </message>
    <message>
        <source>The threshold is one more weight</source>
        <translation>門檻值也是一個權重</translation>
    </message>
    <message>
        <source>Predict ○ when w₁x₁ + w₂x₂ is above a threshold. Set w₀ = −threshold and x₀ = 1, and the rule is just sign(w·x). Drag the line until no point is wrong.</source>
        <translation>w₁x₁ + w₂x₂ 超過門檻值就預測為 ○。令 w₀ = −門檻值、x₀ = 1，規則就只是 sign(w·x)。請拖曳直線，直到沒有任何點分錯。</translation>
    </message>
    <message>
        <source>What is sign(0)?</source>
        <translation>sign(0) 是多少？</translation>
    </message>
    <message>
        <source>Learning starts from w = 0, where every score is 0. Here sign(0) counts as a mistake, so the first row is corrected. Other courses call it −1, call it +1, or toss a coin.</source>
        <translation>學習從 w = 0 開始，這時每個分數都是 0。這裡把 sign(0) 算成錯誤，所以最前面那一筆會被修正。別的課程有的當作 −1，有的當作 +1，有的擲硬幣決定。</translation>
    </message>
    <message>
        <source>A mistake is a wide angle</source>
        <translation>分錯，就是夾角太大</translation>
    </message>
    <message>
        <source>A row is wrong when y·(w·x) ≤ 0, that is, when w and y·x are at least 90° apart. With x₀ = 0, both fit in the picture. Press → to correct it.</source>
        <translation>y·(w·x) ≤ 0 時這筆資料就分錯了，也就是 w 與 y·x 的夾角至少 90°。令 x₀ = 0，兩個向量都能畫在圖上。按 → 來修正。</translation>
    </message>
    <message>
        <source>The update turns w towards y·x</source>
        <translation>更新讓 w 轉向 y·x</translation>
    </message>
    <message>
        <source>Adding y·x to w narrows the angle, and raises y·(w·x) by ‖x‖². The boundary turns with w, which may spoil other rows.</source>
        <translation>把 y·x 加到 w 上，夾角會變小，y·(w·x) 也會增加 ‖x‖²。邊界跟著 w 轉動，可能反而把別的點分錯。</translation>
    </message>
    <message>
        <source>A whole run</source>
        <translation>完整跑一次</translation>
    </message>
    <message>
        <source>Find a mistake, correct it, and repeat until none is left. This is the whole algorithm, PLA.</source>
        <translation>找到一個錯誤，修正它，重複到沒有錯誤為止。這就是整個感知器學習演算法（PLA）。</translation>
    </message>
    <message>
        <source>Another order, another line</source>
        <translation>換個順序，換一條線</translation>
    </message>
    <message>
        <source>These are the same points, visited in a shuffled order. The run has another length and ends on another line. Neither line is the target that labelled the points.</source>
        <translation>同樣的點，改用打亂的順序檢查。更新次數不同，最後的直線也不同。兩條線都不是當初用來標記這些點的目標直線。</translation>
    </message>
    <message>
        <source>Another start, another path</source>
        <translation>換個起點，換一條路</translation>
    </message>
    <message>
        <source>On the map, each place is one line, coloured by its errors. From any start, the path ends somewhere in the region of separators.</source>
        <translation>地圖上的每個位置都是一條直線，深淺代表它的錯誤多寡。不論從哪裡出發，路徑最後都會停在分隔線的區域內。</translation>
    </message>
    <message>
        <source>Why it must stop</source>
        <translation>為什麼一定會停</translation>
    </message>
    <message>
        <source>Each update moves w at least ρ along the best separator, yet ‖w‖ stays within √t·R. After t = R²/ρ² updates no place satisfies both, so the run ends by then.</source>
        <translation>每次更新都讓 w 沿著最佳分隔線的法向量至少前進 ρ，但 ‖w‖ 不會超過 √t·R。超過 t = R²/ρ² 次之後，沒有位置能同時滿足兩者，所以在那之前一定會停。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>雜訊</translation>
    </message>
    <message>
        <source>A few labels are flipped, and now no line gets every row right. PLA never stops, and its errors keep jumping up and down.</source>
        <translation>有幾個標籤被翻轉了，再也沒有直線能把每一筆都分對。PLA 永遠不會停，錯誤數也不斷忽高忽低。</translation>
    </message>
    <message>
        <source>Keep the best line in your pocket</source>
        <translation>把最好的線放進口袋</translation>
    </message>
    <message>
        <source>Pocket walks as PLA does, counts the errors after each update, and keeps the best weights so far. The pocket&apos;s errors never rise.</source>
        <translation>口袋演算法的走法和 PLA 一樣，但每次更新後都會計算錯誤數，並留下目前最好的權重。口袋裡的錯誤數絕不會增加。</translation>
    </message>
    <message>
        <source>The fewest errors</source>
        <translation>最少的錯誤</translation>
    </message>
    <message>
        <source>Finding the line with the fewest errors is NP-hard in general, but in two dimensions it can be done exactly. Pocket only comes close. Click the map to try any line.</source>
        <translation>找出錯誤最少的直線，一般而言是 NP 困難問題，但在二維可以精確求解。口袋演算法只能逼近。點一下地圖，就能試試任何一條線。</translation>
    </message>
    <message>
        <source>A quadratic boundary</source>
        <translation>二次曲線的邊界</translation>
    </message>
    <message>
        <source>No line separates these rings. Give each row the features x₁², x₁x₂ and x₂² as well, and the same algorithm finds a curve.</source>
        <translation>沒有直線能分開這兩個圓環。替每筆資料再加上 x₁²、x₁x₂、x₂² 這三個特徵，同一個演算法就能找出曲線。</translation>
    </message>
    <message>
        <source>The dual form: Li Hang&apos;s example</source>
        <translation>對偶形式：李航的例題</translation>
    </message>
    <message>
        <source>w is a sum of rows, w = Σ αᵢyᵢxᵢ, where αᵢ counts the updates on row i. So a score needs only inner products. This run ends at α = (2, 0, 5).</source>
        <translation>w 是各筆資料的加總：w = Σ αᵢyᵢxᵢ，其中 αᵢ 是第 i 筆的更新次數。所以計算分數只需要內積。這次訓練最後得到 α = (2, 0, 5)。</translation>
    </message>
    <message>
        <source>not {label}</source>
        <translation>非 {label}</translation>
    </message>
    <message>
        <source>the test file has no rows of the classes {first} and {second}</source>
        <translation>測試檔案中沒有 {first} 與 {second} 這兩類的資料</translation>
    </message>
    <message>
        <source>the label has {count:,} different values, and the app takes at most {most} classes</source>
        <translation>標籤有 {count:,} 種不同的值，但本程式最多只能處理 {most} 個類別</translation>
    </message>
    <message>
        <source>the test file has the class {label!r}, which the training data does not</source>
        <translation>測試檔案有類別 {label!r}，但訓練資料沒有</translation>
    </message>
    <message>
        <source>second principal direction (no boundary yet)</source>
        <translation>第二主成分方向（尚無邊界）</translation>
    </message>
    <message>
        <source>signed distance to the boundary</source>
        <translation>到邊界的有號距離</translation>
    </message>
    <message>
        <source>score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>{column} (a slice: a point&apos;s side of the line may not be its prediction)</source>
        <translation>{column}（切面：點在線的哪一側，未必就是預測結果）</translation>
    </message>
    <message>
        <source>first principal direction of {count:,} features</source>
        <translation>{count:,} 個特徵的第一主成分方向</translation>
    </message>
    <message>
        <source>scale {scale}</source>
        <translation>比例 {scale}</translation>
    </message>
    <message>
        <source>test</source>
        <translation>測試</translation>
    </message>
    <message>
        <source>flipped</source>
        <translation>已翻轉</translation>
    </message>
    <message>
        <source>witness</source>
        <translation>不可分的證據</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>widest margin</source>
        <translation>最大間隔</translation>
    </message>
    <message>
        <source>trials</source>
        <translation>重複試驗</translation>
    </message>
    <message>
        <source>fewest errors</source>
        <translation>最少錯誤</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>邊界</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>分錯</translation>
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
        <translation>邊界在畫面之外</translation>
    </message>
    <message>
        <source>No points yet. Choose ○ or × above, and click here to add some.</source>
        <translation>還沒有任何點。請在上方選擇 ○ 或 ×，再點一下這裡來新增。</translation>
    </message>
    <message>
        <source>w = 0, so there is no boundary</source>
        <translation>w = 0，所以沒有邊界</translation>
    </message>
    <message>
        <source>Only the bias is left, so one class is everywhere</source>
        <translation>只剩下偏置，所以到處都是同一類</translation>
    </message>
    <message>
        <source>Picture of the points and the boundary</source>
        <translation>資料點與邊界的圖</translation>
    </message>
    <message>
        <source>Row {row:,}, y = {y}, score {score}</source>
        <translation>第 {row:,} 筆，y = {y}，分數 {score}</translation>
    </message>
    <message>
        <source>Row {row:,}, y = {y}</source>
        <translation>第 {row:,} 筆，y = {y}</translation>
    </message>
    <message>
        <source>Drag the line or type its weights, and train from there</source>
        <translation>拖曳直線或輸入權重，再從那裡開始訓練</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>播放或暫停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>課程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New blank canvas</source>
        <translation>新增空白畫布(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open data or experiment…</source>
        <translation>開啟資料或實驗(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近開啟的檔案(&amp;R)</translation>
    </message>
    <message>
        <source>Add a &amp;test file…</source>
        <translation>加入測試檔案(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Save experiment</source>
        <translation>儲存實驗(&amp;S)</translation>
    </message>
    <message>
        <source>Save experiment &amp;as…</source>
        <translation>另存實驗(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>匯出(&amp;E)</translation>
    </message>
    <message>
        <source>Picture as &amp;PNG…</source>
        <translation>圖片存成 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Picture as &amp;SVG…</source>
        <translation>圖片存成 SVG(&amp;S)…</translation>
    </message>
    <message>
        <source>Run as animated &amp;GIF…</source>
        <translation>訓練過程存成 GIF 動畫(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Model at this update…</source>
        <translation>這次更新時的模型(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Updates so far as CSV…</source>
        <translation>目前為止的更新存成 CSV(&amp;U)…</translation>
    </message>
    <message>
        <source>Training &amp;data as CSV…</source>
        <translation>訓練資料存成 CSV(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Test data as CSV…</source>
        <translation>測試資料存成 CSV(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy as Python</source>
        <translation>複製成 Python 程式碼(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste data</source>
        <translation>貼上資料(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Swap the classes</source>
        <translation>對調兩個類別(&amp;S)</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>前進一步(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>後退一步(&amp;B)</translation>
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
        <translation>從頭開始(&amp;R)</translation>
    </message>
    <message>
        <source>Jump to the &amp;end</source>
        <translation>跳到結尾(&amp;E)</translation>
    </message>
    <message>
        <source>Stop &amp;training</source>
        <translation>停止訓練(&amp;T)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加快(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>放慢(&amp;S)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit all points</source>
        <translation>顯示所有的點(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>執行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移動(&amp;M)</translation>
    </message>
    <message>
        <source>Drag a point, the line, or the background</source>
        <translation>拖曳點、直線或背景</translation>
    </message>
    <message>
        <source>Add ○</source>
        <translation>新增 ○</translation>
    </message>
    <message>
        <source>Click to add a ○; right-click adds a ×</source>
        <translation>點一下新增 ○；按右鍵新增 ×</translation>
    </message>
    <message>
        <source>Add ×</source>
        <translation>新增 ×</translation>
    </message>
    <message>
        <source>Click to add a ×; right-click adds a ○</source>
        <translation>點一下新增 ×；按右鍵新增 ○</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>擦除(&amp;E)</translation>
    </message>
    <message>
        <source>Click or sweep to erase points</source>
        <translation>點一下或拖曳經過，即可擦除點</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>翻轉(&amp;F)</translation>
    </message>
    <message>
        <source>Click a point to give it the other class</source>
        <translation>點一下某個點，把它改成另一類</translation>
    </message>
    <message>
        <source>&amp;Mistakes</source>
        <translation>分錯的點(&amp;M)</translation>
    </message>
    <message>
        <source>Mark the rows that the current weights get wrong</source>
        <translation>標出目前的權重分錯的資料</translation>
    </message>
    <message>
        <source>&amp;Vectors</source>
        <translation>向量(&amp;V)</translation>
    </message>
    <message>
        <source>Show w, and y·x being added to it</source>
        <translation>顯示 w，以及加上去的 y·x</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>目標(&amp;T)</translation>
    </message>
    <message>
        <source>Show the line that labelled this dataset</source>
        <translation>顯示用來標記這個資料集的直線</translation>
    </message>
    <message>
        <source>&amp;Widest margin</source>
        <translation>最大間隔(&amp;W)</translation>
    </message>
    <message>
        <source>Show the separator of largest margin ρ, as the proof measures it</source>
        <translation>顯示間隔 ρ 最大的分隔線，間隔的算法與證明中相同</translation>
    </message>
    <message>
        <source>Fl&amp;ipped labels</source>
        <translation>翻轉的標籤(&amp;I)</translation>
    </message>
    <message>
        <source>Mark the rows whose labels noise or your own hand has changed</source>
        <translation>標出標籤被雜訊或您自己改過的資料</translation>
    </message>
    <message>
        <source>Fewest e&amp;rrors</source>
        <translation>最少錯誤(&amp;R)</translation>
    </message>
    <message>
        <source>Beside a Pocket run, show the line with the fewest errors that was found</source>
        <translation>執行口袋演算法時，一併顯示已找到的錯誤最少的直線</translation>
    </message>
    <message>
        <source>Follow &amp;pocket</source>
        <translation>跟隨口袋(&amp;P)</translation>
    </message>
    <message>
        <source>Measure distance from the pocket&apos;s boundary, not the current one</source>
        <translation>距離改從口袋裡的邊界量起，而不是目前的邊界</translation>
    </message>
    <message>
        <source>&amp;Equal aspect</source>
        <translation>等比例(&amp;E)</translation>
    </message>
    <message>
        <source>Give both axes the same scale</source>
        <translation>讓兩個座標軸的比例相同</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>Set the &amp;line by hand</source>
        <translation>手動設定直線(&amp;L)</translation>
    </message>
    <message>
        <source>The lesson has changes that are not saved. Save it first?</source>
        <translation>課程有尚未儲存的變更。要先儲存嗎？</translation>
    </message>
    <message>
        <source>Reading the test file…</source>
        <translation>正在讀取測試檔案…</translation>
    </message>
    <message>
        <source>Choose how to read it…</source>
        <translation>選擇讀取方式…</translation>
    </message>
    <message>
        <source>The points that you drew are not saved. Save them as an experiment first?</source>
        <translation>您畫的點尚未儲存。要先存成實驗嗎？</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>尚未儲存</translation>
    </message>
    <message>
        <source>Open data or an experiment</source>
        <translation>開啟資料或實驗</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>載入中…</translation>
    </message>
    <message>
        <source>Add a test file</source>
        <translation>加入測試檔案</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>清除清單(&amp;C)</translation>
    </message>
    <message>
        <source>There is no table or file to paste. Copy some cells first.</source>
        <translation>沒有可貼上的表格或檔案。請先複製一些儲存格。</translation>
    </message>
    <message>
        <source>The data changed while the test file was being read. Add it again.</source>
        <translation>讀取測試檔案的期間，資料已經變更。請重新加入。</translation>
    </message>
    <message>
        <source>Choose the file of labels</source>
        <translation>選擇標籤檔案</translation>
    </message>
    <message>
        <source>The file was not opened: {cause}</source>
        <translation>無法開啟檔案：{cause}</translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation>貼上的資料</translation>
    </message>
    <message>
        <source>Choose the file of labels…</source>
        <translation>選擇標籤檔案…</translation>
    </message>
    <message>
        <source>The test file was not added: {cause}</source>
        <translation>無法加入測試檔案：{cause}</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存新檔</translation>
    </message>
    <message>
        <source>as found</source>
        <translation>自動判斷</translation>
    </message>
    <message>
        <source>The first lines of the file</source>
        <translation>檔案的前幾行</translation>
    </message>
    <message>
        <source>Choose the one that makes the preview readable</source>
        <translation>請選擇能讓預覽正常顯示的編碼</translation>
    </message>
    <message>
        <source>Use this if the labels are in a file of their own</source>
        <translation>標籤另外放在一個檔案時使用</translation>
    </message>
    <message>
        <source>The only columns to use as features, with commas between; a range is written 2-31</source>
        <translation>只用這些欄位當作特徵，以逗號分隔；範圍寫成 2-31</translation>
    </message>
    <message>
        <source>Columns of numbers that stand for categories, with commas between</source>
        <translation>以數字代表類別的欄位，以逗號分隔</translation>
    </message>
    <message>
        <source>What to do with a row that has an empty cell</source>
        <translation>含有空白儲存格的列要如何處理</translation>
    </message>
    <message>
        <source>Whether the first line names the columns</source>
        <translation>第一行是否為欄位名稱</translation>
    </message>
    <message>
        <source>What stands between two cells</source>
        <translation>儲存格之間的符號</translation>
    </message>
    <message>
        <source>What stands before a number&apos;s fraction</source>
        <translation>整數與小數之間的符號</translation>
    </message>
    <message>
        <source>Which sheet of a workbook, or which file of a zip archive, to read</source>
        <translation>要讀取活頁簿的哪個工作表，或 ZIP 壓縮檔內的哪個檔案</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>簡體中文（GBK）</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁體中文（Big5）</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>日文（Shift JIS）</translation>
    </message>
    <message>
        <source>Korean (EUC-KR)</source>
        <translation>韓文（EUC-KR）</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西歐語系</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中歐語系</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>斯拉夫文</translation>
    </message>
    <message>
        <source>Refuse the file</source>
        <translation>不開啟檔案</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗號</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分號</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>定位字元</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>point</source>
        <comment>decimal point</comment>
        <translation>句點</translation>
    </message>
    <message>
        <source>How to read {name}</source>
        <translation>{name} 的讀取方式</translation>
    </message>
    <message>
        <source>Features: {names}</source>
        <translation>特徵：{names}</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 圖片</translation>
    </message>
    <message>
        <source>SVG image</source>
        <translation>SVG 圖片</translation>
    </message>
    <message>
        <source>cpla experiment</source>
        <translation>cpla 實驗</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 動畫</translation>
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
        <translation>正在產生指令碼…</translation>
    </message>
    <message>
        <source>Copied the script</source>
        <translation>已複製指令碼</translation>
    </message>
    <message>
        <source>There is no run to export yet.</source>
        <translation>還沒有可匯出的訓練過程。</translation>
    </message>
    <message>
        <source>Writing {name}…</source>
        <translation>正在寫入 {name}…</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>已儲存 {name}</translation>
    </message>
    <message>
        <source>Nothing was written: {cause}</source>
        <translation>沒有寫入任何內容：{cause}</translation>
    </message>
    <message>
        <source>&amp;Reading the picture</source>
        <translation>如何看圖(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About cpla</source>
        <translation>關於 cpla(&amp;A)</translation>
    </message>
    <message>
        <source>○ is the class +1 and × is −1. The shading shows what the weights predict, and is deeper where the score is larger. The arrow w points to the ○ side.</source>
        <translation>○ 是 +1 類，× 是 −1 類。底色代表權重的預測，分數越大顏色越深。箭頭 w 指向 ○ 的那一側。</translation>
    </message>
    <message>
        <source>Mistakes are boxed. The ringed one is being corrected: its y·x is added to w, and the line swings from its dashed old place.</source>
        <translation>分錯的點會加上方框。被圈起來的點正在修正：它的 y·x 會加到 w 上，直線則從虛線的舊位置轉過來。</translation>
    </message>
    <message>
        <source>Space plays and pauses. → first points out a mistake, and then corrects it. Home and End jump. You can drag a point, the line or the background, and scroll to zoom.</source>
        <translation>空白鍵可播放或暫停。按 → 會先指出錯誤，再按一次才修正。Home 與 End 可跳到頭尾。點、直線與背景都能拖曳，滾輪可以縮放。</translation>
    </message>
    <message>
        <source>To use your own data, drop a file on the window or paste cells from a spreadsheet.</source>
        <translation>要用自己的資料，請把檔案拖放到視窗上，或從試算表貼上儲存格。</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>如何看圖</translation>
    </message>
    <message>
        <source>The Chinese translations were made by a language model.</source>
        <translation>中文翻譯由語言模型產生。</translation>
    </message>
    <message>
        <source>About cpla</source>
        <translation>關於 cpla</translation>
    </message>
    <message>
        <source>The perceptron, exact and fast. It is running on the {path} path.</source>
        <translation>精確又快速的感知器。目前使用 {path} 指令集路徑。</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>Click a scene to show it. Drag it to reorder.</source>
        <translation>點一下場景即可顯示，拖曳可調整順序。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>解說</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>課程</translation>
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
        <translation>一步一步認識感知器(&amp;P)</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>放映(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Leave the presentation</source>
        <translation>結束放映(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Next scene</source>
        <translation>下一個場景(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious scene</source>
        <translation>上一個場景(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Add this as a scene</source>
        <translation>把目前畫面新增為場景(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Update the scene to this</source>
        <translation>以目前畫面更新場景(&amp;U)</translation>
    </message>
    <message>
        <source>Move the scene &amp;earlier</source>
        <translation>場景往前移(&amp;E)</translation>
    </message>
    <message>
        <source>Move the scene la&amp;ter</source>
        <translation>場景往後移(&amp;T)</translation>
    </message>
    <message>
        <source>Re&amp;move the scene</source>
        <translation>移除場景(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Close the lesson</source>
        <translation>關閉課程(&amp;C)</translation>
    </message>
    <message>
        <source>The scene was removed.</source>
        <translation>已移除場景。</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>放回去</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>Score of 0</source>
        <translation>分數為 0 時</translation>
    </message>
    <message>
        <source>Step size η</source>
        <translation>學習率 η</translation>
    </message>
    <message>
        <source>Constant x₀</source>
        <translation>常數 x₀</translation>
    </message>
    <message>
        <source>Starting w</source>
        <translation>起始 w</translation>
    </message>
    <message>
        <source>Class ○</source>
        <translation>類別 ○</translation>
    </message>
    <message>
        <source>Max updates</source>
        <translation>更新次數上限</translation>
    </message>
    <message>
        <source>Max epochs</source>
        <translation>回合數上限</translation>
    </message>
    <message>
        <source>Max swaps</source>
        <translation>替換次數上限</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>連續正確筆數</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重複修正</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>取平均</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函數</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>核參數 γ</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>核的次數</translation>
    </message>
    <message>
        <source>Kernel offset</source>
        <translation>核的常數項</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>多項式次數</translation>
    </message>
    <message>
        <source>Standardize</source>
        <translation>標準化</translation>
    </message>
    <message>
        <source>Row weights</source>
        <translation>各筆的權重</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>類別權重</translation>
    </message>
    <message>
        <source>Run seed</source>
        <translation>訓練種子</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>執行緒</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Labels file</source>
        <translation>標籤檔案</translation>
    </message>
    <message>
        <source>Use columns</source>
        <translation>使用的欄位</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>類別欄位</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>遺漏值</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>標題列</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符號</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小數點符號</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>cyclic</source>
        <translation>依序循環</translation>
    </message>
    <message>
        <source>shuffled</source>
        <translation>打亂一次</translation>
    </message>
    <message>
        <source>reshuffled</source>
        <translation>每回合重新打亂</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>隨機抽樣</translation>
    </message>
    <message>
        <source>random mistake</source>
        <translation>隨機挑錯誤</translation>
    </message>
    <message>
        <source>first mistake</source>
        <translation>第一個錯誤</translation>
    </message>
    <message>
        <source>is a mistake</source>
        <translation>算是錯誤</translation>
    </message>
    <message>
        <source>is −1</source>
        <translation>當作 −1</translation>
    </message>
    <message>
        <source>is +1</source>
        <translation>當作 +1</translation>
    </message>
    <message>
        <source>tosses a coin</source>
        <translation>擲硬幣</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>線性</translation>
    </message>
    <message>
        <source>polynomial</source>
        <translation>多項式</translation>
    </message>
    <message>
        <source>Gaussian (RBF)</source>
        <translation>高斯（RBF）</translation>
    </message>
    <message>
        <source>precomputed</source>
        <translation>預先計算</translation>
    </message>
    <message>
        <source>least squares</source>
        <translation>最小平方法</translation>
    </message>
    <message>
        <source>warm start</source>
        <translation>暖啟動</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>balanced</source>
        <translation>平衡</translation>
    </message>
    <message>
        <source>the first line</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no header</comment>
        <translation>沒有</translation>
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
        <translation>對偶</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>This update</source>
        <translation>這次更新</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>Why it stops</source>
        <translation>為何會停</translation>
    </message>
    <message>
        <source>Dual</source>
        <comment>the tab</comment>
        <translation>對偶形式</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>重複試驗</translation>
    </message>
    <message>
        <source>The angle between w and y·x</source>
        <translation>w 與 y·x 的夾角</translation>
    </message>
    <message>
        <source>The columns are badly scaled, which slows learning.</source>
        <translation>各特徵的尺度不佳，會拖慢學習。</translation>
    </message>
    <message>
        <source>A curve fits these points far better than a line.</source>
        <translation>曲線遠比直線適合這些點。</translation>
    </message>
    <message>
        <source>Use degree {degree}</source>
        <translation>改用 {degree} 次多項式</translation>
    </message>
    <message>
        <source>&lt;b&gt;Gram matrix&lt;/b&gt;, with the entries in use marked</source>
        <translation>&lt;b&gt;Gram 矩陣&lt;/b&gt;，已標出用到的元素</translation>
    </message>
    <message>
        <source>&lt;b&gt;α&lt;/b&gt; is above 0 on {support:,} of {rows:,} rows.</source>
        <translation>{rows:,} 筆中有 {support:,} 筆的 &lt;b&gt;α&lt;/b&gt; 大於 0。</translation>
    </message>
    <message>
        <source>α of each row</source>
        <translation>每一筆的 α</translation>
    </message>
    <message>
        <source>Gram matrix</source>
        <translation>Gram 矩陣</translation>
    </message>
    <message>
        <source>score = {score}</source>
        <translation>分數 = {score}</translation>
    </message>
    <message>
        <source>The dual form</source>
        <translation>對偶形式</translation>
    </message>
    <message>
        <source>α counts the updates on each row, in steps of η. Every α starts at 0.</source>
        <translation>α 記錄每一筆的更新次數，每次加 η。所有的 α 都從 0 開始。</translation>
    </message>
    <message>
        <source>Row {row:,} after update {update:,}</source>
        <translation>第 {update:,} 次更新後的第 {row:,} 筆</translation>
    </message>
    <message>
        <source>Row {row:,} before update {update:,}</source>
        <translation>第 {update:,} 次更新前的第 {row:,} 筆</translation>
    </message>
    <message>
        <source>&lt;b&gt;α&lt;/b&gt; is above 0 on {support:,} of {rows:,} rows. The largest {drawn} are drawn.</source>
        <translation>{rows:,} 筆中有 {support:,} 筆的 &lt;b&gt;α&lt;/b&gt; 大於 0。只畫出最大的 {drawn} 個。</translation>
    </message>
    <message>
        <source>product</source>
        <translation>乘積</translation>
    </message>
    <message>
        <source>starting w</source>
        <translation>起始 w</translation>
    </message>
    <message>
        <source>&lt;b&gt;Gram matrix&lt;/b&gt; of the first {rows} rows</source>
        <translation>前 {rows} 筆的 &lt;b&gt;Gram 矩陣&lt;/b&gt;</translation>
    </message>
    <message>
        <source>From {low} to {high}. Blue is above 0, and orange below.</source>
        <translation>範圍是 {low} 到 {high}。藍色大於 0，橘色小於 0。</translation>
    </message>
    <message>
        <source>{count:,} more</source>
        <translation>其餘 {count:,} 項</translation>
    </message>
    <message>
        <source>fewest errors: {errors:,}</source>
        <translation>最少錯誤：{errors:,}</translation>
    </message>
    <message>
        <source>fewest found: {errors:,}</source>
        <translation>已找到的最少錯誤：{errors:,}</translation>
    </message>
    <message>
        <source>The error curves</source>
        <translation>錯誤率曲線</translation>
    </message>
    <message>
        <source>Current weights</source>
        <translation>目前的權重</translation>
    </message>
    <message>
        <source>Current weights, test rows</source>
        <translation>目前的權重，測試資料</translation>
    </message>
    <message>
        <source>Error curves</source>
        <translation>錯誤率曲線</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>更新次數</translation>
    </message>
    <message>
        <source>Which weights and rows to count</source>
        <translation>要統計哪組權重與哪些資料</translation>
    </message>
    <message>
        <source>Pocket, test rows</source>
        <translation>口袋，測試資料</translation>
    </message>
    <message>
        <source>Average weights</source>
        <translation>平均權重</translation>
    </message>
    <message>
        <source>Average weights, test rows</source>
        <translation>平均權重，測試資料</translation>
    </message>
    <message>
        <source>Share of rows predicted wrongly</source>
        <translation>預測錯誤的比例</translation>
    </message>
    <message>
        <source>current</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>current, test</source>
        <translation>目前，測試</translation>
    </message>
    <message>
        <source>pocket, test</source>
        <translation>口袋，測試</translation>
    </message>
    <message>
        <source>predicted {mark}</source>
        <translation>預測為 {mark}</translation>
    </message>
    <message>
        <source>{whose}: {wrong} of {rows:,} wrong ({share:.1%})</source>
        <translation>{whose}：{rows:,} 筆中分錯 {wrong} 筆（{share:.1%}）</translation>
    </message>
    <message>
        <source>truly {mark}</source>
        <translation>實際為 {mark}</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>匯出圖片</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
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
        <translation>複製</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>存成 PNG…</translation>
    </message>
    <message>
        <source>Save as SVG…</source>
        <translation>存成 SVG…</translation>
    </message>
    <message>
        <source>Past updates</source>
        <translation>先前的更新</translation>
    </message>
    <message>
        <source>The weights are on standardized columns.</source>
        <translation>這些權重對應標準化後的特徵。</translation>
    </message>
    <message>
        <source>Click an update to go there.</source>
        <translation>點一下某次更新，即可跳到那裡。</translation>
    </message>
    <message>
        <source>row</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Alignment with the target</source>
        <translation>與目標的內積</translation>
    </message>
    <message>
        <source>Squared length of w</source>
        <translation>w 的長度平方</translation>
    </message>
    <message>
        <source>Cosine of the angle</source>
        <translation>夾角的餘弦</translation>
    </message>
    <message>
        <source>The three inequalities</source>
        <translation>三個不等式</translation>
    </message>
    <message>
        <source>against updates t</source>
        <translation>橫軸是更新次數 t</translation>
    </message>
    <message>
        <source>w grows slowly</source>
        <translation>w 的長度成長緩慢</translation>
    </message>
    <message>
        <source>The angle closes</source>
        <translation>夾角越來越小</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>實際值</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>理論界限</translation>
    </message>
    <message>
        <source>w gains on {w_f}</source>
        <translation>w 越來越靠近 {w_f}</translation>
    </message>
    <message>
        <source>A cosine cannot pass 1, so t ≤ R²/ρ²: {limit}</source>
        <translation>餘弦不會超過 1，所以 t ≤ R²/ρ²：{limit}</translation>
    </message>
    <message>
        <source>The map of all lines</source>
        <translation>所有直線的地圖</translation>
    </message>
    <message>
        <source>angle of w</source>
        <translation>w 的角度</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Each place is one line. Click or drag to try it.</source>
        <translation>每個位置都是一條線。點一下或拖曳來試試。</translation>
    </message>
    <message>
        <source>Zoom in on the best lines</source>
        <translation>放大最佳直線的附近</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路徑</translation>
    </message>
    <message>
        <source>Both columns are scaled to the same range.</source>
        <translation>兩個特徵已縮放到相同的範圍。</translation>
    </message>
    <message>
        <source>The map needs points with two features, and a straight boundary.</source>
        <translation>資料有兩個特徵，而且邊界是直線時，才能畫出地圖。</translation>
    </message>
    <message>
        <source>your line: {errors:,} wrong</source>
        <translation>您的直線：錯 {errors:,} 筆</translation>
    </message>
    <message>
        <source>last {updates} updates</source>
        <translation>最近 {updates} 次更新</translation>
    </message>
    <message>
        <source>separators</source>
        <translation>分隔線</translation>
    </message>
    <message>
        <source>Offsets are measured from ({x}, {y}).</source>
        <translation>位移從 ({x}, {y}) 量起。</translation>
    </message>
    <message>
        <source>The shades come from a sample of {rows:,} rows.</source>
        <translation>深淺是依抽樣的 {rows:,} 筆資料估計的。</translation>
    </message>
    <message>
        <source>On standardized columns, w = {w}</source>
        <translation>標準化後，w = {w}</translation>
    </message>
    <message>
        <source>In the data&apos;s own units, w = {w}</source>
        <translation>以資料原本的單位，w = {w}</translation>
    </message>
    <message>
        <source>Across: w&apos;s component along {w_f}. Up: its distance from that axis.</source>
        <translation>橫軸：w 在 {w_f} 方向的分量。縱軸：w 到該軸的距離。</translation>
    </message>
    <message>
        <source>The line outruns the circle. No room is left after {limit}, where {radius} and {margin}.</source>
        <translation>直線跑得比圓快。過了 {limit} 就無處容身，其中 {radius}，{margin}。</translation>
    </message>
    <message>
        <source>Where w must be after this update</source>
        <translation>這次更新後 w 必定所在的區域</translation>
    </message>
    <message>
        <source>The region shrinking to nothing</source>
        <translation>逐漸縮小到消失的區域</translation>
    </message>
    <message>
        <source>The proof as a picture</source>
        <translation>圖解證明</translation>
    </message>
    <message>
        <source>Beyond the line</source>
        <translation>在直線右側</translation>
    </message>
    <message>
        <source>Inside the circle</source>
        <translation>在圓之內</translation>
    </message>
    <message>
        <source>Each run stops at the sidebar&apos;s limit on epochs.</source>
        <translation>每次訓練到側邊欄的回合數上限就停止。</translation>
    </message>
    <message>
        <source>Run trials</source>
        <translation>開始試驗</translation>
    </message>
    <message>
        <source>Trials done</source>
        <translation>已完成的試驗</translation>
    </message>
    <message>
        <source>What the histogram counts</source>
        <translation>直方圖統計的項目</translation>
    </message>
    <message>
        <source>Histogram of the trials</source>
        <translation>試驗結果的直方圖</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>How many times to train</source>
        <translation>要訓練幾次</translation>
    </message>
    <message>
        <source>The order of the rows in the trials. Each trial has its own seed.</source>
        <translation>試驗中檢查資料的順序。每次試驗各有自己的亂數種子。</translation>
    </message>
    <message>
        <source>How much is luck?</source>
        <translation>有多少是運氣？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Train many times on the same points, to see how much the result varies.</source>
        <translation>用同樣的點訓練很多次，看看結果的差異有多大。</translation>
    </message>
    <message>
        <source>Updates made</source>
        <translation>更新次數</translation>
    </message>
    <message>
        <source>Training errors</source>
        <translation>訓練錯誤數</translation>
    </message>
    <message>
        <source>This order is not random, so every run is the same.</source>
        <translation>這個順序不是隨機的，所以每次結果都一樣。</translation>
    </message>
    <message>
        <source>Click a bar to replay one of its runs.</source>
        <translation>點一下長條，即可重播其中一次訓練。</translation>
    </message>
    <message>
        <source>Each run makes at most {updates:,} updates.</source>
        <translation>每次訓練最多更新 {updates:,} 次。</translation>
    </message>
    <message>
        <source>Test error rate</source>
        <translation>測試錯誤率</translation>
    </message>
    <message>
        <source>Mean {mean}, median {median}, deviation {std}</source>
        <translation>平均數 {mean}，中位數 {median}，標準差 {std}</translation>
    </message>
    <message>
        <source>{runs:,} runs of {algorithm}. Order: {order}.</source>
        <translation>演算法：{algorithm}，共 {runs:,} 次。順序：{order}。</translation>
    </message>
    <message>
        <source>{runs:,} of them stopped at a limit without separating.</source>
        <translation>其中 {runs:,} 次到達上限時仍未分開。</translation>
    </message>
    <message>
        <source>Replaying trial {trial:,}.</source>
        <translation>正在重播第 {trial:,} 次試驗。</translation>
    </message>
    <message>
        <source>To get this row right, w must point into the shaded half. Adding y·x moves it that way.</source>
        <translation>要把這一筆分對，w 必須指向有底色的那一半。加上 y·x，就會把它往那邊推。</translation>
    </message>
    <message>
        <source>Why this update works</source>
        <translation>這次更新為什麼有效</translation>
    </message>
    <message>
        <source>Row {row:,} is too close</source>
        <translation>第 {row:,} 筆太靠近邊界</translation>
    </message>
    <message>
        <source>Row {row:,} is wrong</source>
        <translation>第 {row:,} 筆分錯了</translation>
    </message>
    <message>
        <source>The score and y differed in sign, so w and y·x were more than 90° apart.</source>
        <translation>原分數與 y 異號：w 與 y·x 的夾角大於 90°。</translation>
    </message>
    <message>
        <source>The score and y differ in sign, so w and y·x are more than 90° apart.</source>
        <translation>分數與 y 異號：w 與 y·x 的夾角大於 90°。</translation>
    </message>
    <message>
        <source>A score within the margin gets an update too, even if its sign is right.</source>
        <translation>分數落在間隔之內時，即使正負號正確也要更新。</translation>
    </message>
    <message>
        <source>sign(0) is neither +1 nor −1, so a score of 0 counts as a mistake.</source>
        <translation>sign(0) 既不是 +1 也不是 −1，所以分數為 0 算是錯誤。</translation>
    </message>
    <message>
        <source>The tie rule says that sign(0) = {other}, which differs from y.</source>
        <translation>依照設定，sign(0) = {other}，與 y 不同。</translation>
    </message>
    <message>
        <source>At a score of 0 a coin decides. It fell on {other}, which differs from y.</source>
        <translation>分數為 0 時擲硬幣決定。這次擲出 {other}，與 y 不同。</translation>
    </message>
    <message>
        <source>These vectors cannot be drawn.</source>
        <translation>無法畫出這些向量。</translation>
    </message>
    <message>
        <source>Adding y·x will carry w deeper into the shaded half, where it gets this row right.</source>
        <translation>加上 y·x 會讓 w 更深入有底色的那一半，那裡的 w 能把這一筆分對。</translation>
    </message>
    <message>
        <source>The working of this update</source>
        <translation>這次更新的算式</translation>
    </message>
    <message>
        <source>The perceptron predicts the sign of the &lt;b&gt;score&lt;/b&gt; w·x, where x starts with a constant x₀.</source>
        <translation>感知器以&lt;b&gt;分數&lt;/b&gt; w·x 的正負號來預測，其中 x 的第一項是常數 x₀。</translation>
    </message>
    <message>
        <source>Before the first update</source>
        <translation>第一次更新之前</translation>
    </message>
    <message>
        <source>old score = {score}</source>
        <translation>原分數 = {score}</translation>
    </message>
    <message>
        <source>The new score is {score}: the row is right.</source>
        <translation>新的分數是 {score}：這一筆分對了。</translation>
    </message>
    <message>
        <source>Press Space to play, or → to take one step.</source>
        <translation>按空白鍵播放，或按 → 前進一步。</translation>
    </message>
    <message>
        <source>w was 0, so it now points along y·x.</source>
        <translation>w 原本是 0，所以現在與 y·x 同方向。</translation>
    </message>
    <message>
        <source>The new score is {score}: closer, but not yet right.</source>
        <translation>新的分數是 {score}：有進步，但還沒分對。</translation>
    </message>
    <message>
        <source>The score stays {score}, since x is all zeros.</source>
        <translation>x 全是 0，所以分數仍是 {score}。</translation>
    </message>
    <message>
        <source>The sum is on standardized columns.</source>
        <translation>以上是用標準化後的特徵計算的。</translation>
    </message>
    <message>
        <source>Update {update:,} corrects row {row:,}</source>
        <translation>第 {update:,} 次更新：修正第 {row:,} 筆</translation>
    </message>
    <message>
        <source>w moves along the line of y·x.</source>
        <translation>w 沿著 y·x 所在的直線移動。</translation>
    </message>
    <message>
        <source>w turns towards y·x, from {old} to {new}.</source>
        <translation>w 轉向 y·x，夾角從 {old} 變成 {new}。</translation>
    </message>
    <message>
        <source>The best so far: into the pocket.</source>
        <translation>目前最好的：放進口袋。</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>The pocket holds the weights of update {update:,}.</source>
        <translation>口袋裡是第 {update:,} 次更新的權重。</translation>
    </message>
    <message>
        <source>In the pocket: {w}</source>
        <translation>口袋裡：{w}</translation>
    </message>
    <message>
        <source>The {count:,} rows marked {mark} prove it. With the weights λ below, their y·x cancel:</source>
        <translation>標有 {mark} 的 {count:,} 筆資料就是證據。乘上下方的係數 λ 後，它們的 y·x 會互相抵消：</translation>
    </message>
    <message>
        <source>Pocket walks the same way, but keeps the best weights that it has seen.</source>
        <translation>口袋演算法的走法相同，但會留下見過最好的權重。</translation>
    </message>
    <message>
        <source>Use Pocket</source>
        <translation>改用口袋演算法</translation>
    </message>
    <message>
        <source>Not separable: PLA will never stop</source>
        <translation>不是線性可分：PLA 永遠不會停</translation>
    </message>
    <message>
        <source>These bounds allow for this run&apos;s options.</source>
        <translation>這些界限已考慮這次訓練的選項。</translation>
    </message>
    <message>
        <source>So for any w the values y·(w·x) average to 0, and at least one of these rows is a mistake.</source>
        <translation>因此不論 w 是什麼，y·(w·x) 的加權平均都是 0，其中至少有一筆會分錯。</translation>
    </message>
    <message>
        <source>No check for this kernel</source>
        <translation>無法檢查這個核函數</translation>
    </message>
    <message>
        <source>The proof holds in the kernel&apos;s own space, but it is measured only for the linear kernel. Polynomial features give a curved boundary with the proof.</source>
        <translation>證明在核函數本身的空間中仍然成立，但這裡只量測線性核。改用多項式特徵，就能同時得到曲線邊界與證明。</translation>
    </message>
    <message>
        <source>Separable, so it must stop</source>
        <translation>線性可分，所以一定會停</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>無法判定</translation>
    </message>
    <message>
        <source>Neither a separator nor a proof that there is none could be confirmed.</source>
        <translation>既無法確認有分隔超平面，也無法證明沒有。</translation>
    </message>
    <message>
        <source>Checking for a separator…</source>
        <translation>正在檢查是否線性可分…</translation>
    </message>
    <message>
        <source>Nothing to explain</source>
        <translation>沒有可說明的內容</translation>
    </message>
    <message>
        <source>How to read it…</source>
        <translation>讀取方式…</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>點數</translation>
    </message>
    <message>
        <source>How many points to generate, up to a million</source>
        <translation>要產生幾個點，最多一百萬個</translation>
    </message>
    <message>
        <source>The gap ρ on each side of the target. A narrow gap takes longer.</source>
        <translation>目標直線兩側的空隙 ρ。空隙越窄，訓練越久。</translation>
    </message>
    <message>
        <source>The share of labels flipped. PLA cannot finish on noisy data.</source>
        <translation>標籤被翻轉的比例。資料有雜訊時，PLA 不會結束。</translation>
    </message>
    <message>
        <source>Data seed</source>
        <translation>資料種子</translation>
    </message>
    <message>
        <source>Another seed draws other points</source>
        <translation>換一個亂數種子，就會產生不同的點</translation>
    </message>
    <message>
        <source>The column that holds the classes</source>
        <translation>類別所在的欄位</translation>
    </message>
    <message>
        <source>The class to treat as +1</source>
        <translation>要當作 +1 的類別</translation>
    </message>
    <message>
        <source>Class ×</source>
        <translation>類別 ×</translation>
    </message>
    <message>
        <source>The class to treat as −1</source>
        <translation>要當作 −1 的類別</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>測試資料</translation>
    </message>
    <message>
        <source>Rows that are measured but never trained on</source>
        <translation>只用來評估、不參與訓練的資料</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>資料集</translation>
    </message>
    <message>
        <source>Choose a dataset, or drop or paste a file of your own</source>
        <translation>選擇資料集，或拖放、貼上自己的檔案</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Blank canvas</source>
        <translation>空白畫布</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>從檔案…</translation>
    </message>
    <message>
        <source>{name} (edited)</source>
        <translation>{name}（已編輯）</translation>
    </message>
    <message>
        <source>Hold out {share:.0%}</source>
        <translation>保留 {share:.0%}</translation>
    </message>
    <message>
        <source>All the others</source>
        <translation>其餘各類</translation>
    </message>
    <message>
        <source>Your drawing</source>
        <translation>您畫的點</translation>
    </message>
    <message>
        <source>1 / features</source>
        <translation>1 / 特徵數</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>全為 0</translation>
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
        <translation>感知器學習演算法：一次修正一個錯誤，直到沒有錯誤為止</translation>
    </message>
    <message>
        <source>Walk as PLA does, and keep the best weights seen: for noisy data</source>
        <translation>口袋演算法：走法同 PLA，但留下見過最好的權重，適合有雜訊的資料</translation>
    </message>
    <message>
        <source>Count the updates on each row, so that a kernel can curve the boundary</source>
        <translation>對偶形式：記錄每一筆的更新次數，因此能用核函數得到曲線邊界</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>預設值</translation>
    </message>
    <message>
        <source>Other choices</source>
        <translation>其他選擇</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>a trial&apos;s</source>
        <translation>來自試驗</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>較少選項</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多選項</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Another file is still being written. Wait for it, or cancel it below.</source>
        <translation>還有另一個檔案正在寫入。請稍候，或在下方取消。</translation>
    </message>
    <message>
        <source>&amp;Large text</source>
        <translation>大型文字(&amp;L)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>佈景主題(&amp;H)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟隨系統(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>淺色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>訊息</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Train from here</source>
        <translation>從這裡開始訓練</translation>
    </message>
    <message>
        <source>Back to the run</source>
        <translation>回到訓練過程</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>門檻值</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>No separator exists.</source>
        <translation>資料不是線性可分的。</translation>
    </message>
    <message>
        <source>These settings cannot train. Undo the last change, or change an option.</source>
        <translation>這些設定無法訓練。請復原上一個變更，或調整選項。</translation>
    </message>
    <message>
        <source>There are no points to train on.</source>
        <translation>沒有可供訓練的點。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在開始…</translation>
    </message>
    <message>
        <source>No separator exists, so this run can never finish: try Pocket.</source>
        <translation>資料不是線性可分的，這次訓練永遠不會結束：請試試口袋演算法。</translation>
    </message>
    <message>
        <source>Training ahead; Esc stops it.</source>
        <translation>正在預先訓練；按 Esc 停止。</translation>
    </message>
    <message>
        <source>The fewest found is {errors:,}.</source>
        <translation>已找到的最少錯誤是 {errors:,} 筆。</translation>
    </message>
    <message>
        <source>Training; Esc stops it.</source>
        <translation>訓練中；按 Esc 停止。</translation>
    </message>
    <message>
        <source>The fewest possible is {errors:,}.</source>
        <translation>最少可以只錯 {errors:,} 筆。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Drag to any update. Green marks show where the pocket improved.</source>
        <translation>可拖曳到任何一次更新。綠色記號是口袋變好的地方。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>By distance, a point&apos;s side of the line is its true prediction; in a slice it may not be</source>
        <translation>依距離顯示時，點在線的哪一側就是真正的預測；切面則不一定</translation>
    </message>
    <message>
        <source>View</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Column across</source>
        <translation>橫軸的欄位</translation>
    </message>
    <message>
        <source>Column up</source>
        <translation>縱軸的欄位</translation>
    </message>
    <message>
        <source>Distance to boundary</source>
        <translation>到邊界的距離</translation>
    </message>
    <message>
        <source>Slice of two columns</source>
        <translation>兩個欄位的切面</translation>
    </message>
    <message>
        <source>Update on show</source>
        <translation>顯示中的更新</translation>
    </message>
    <message>
        <source>Type an update&apos;s number to go there</source>
        <translation>輸入第幾次更新，即可跳到那裡</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>From one update in two seconds to as fast as training goes</source>
        <translation>從每兩秒更新一次，到訓練的最快速度</translation>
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
        <translation>全螢幕(&amp;U)</translation>
    </message>
    <message>
        <source>Picture at a &amp;chosen size…</source>
        <translation>指定大小的圖片(&amp;C)…</translation>
    </message>
    <message>
        <source>Pa&amp;nel at a chosen size…</source>
        <translation>指定大小的面板(&amp;N)…</translation>
    </message>
    <message>
        <source>A file is still being read or written. Change the language when it is done.</source>
        <translation>還有檔案正在讀取或寫入。請等它完成後再切換語言。</translation>
    </message>
    <message>
        <source>New here? A short lesson explains the perceptron.</source>
        <translation>第一次使用嗎？有一堂簡短的課程帶您認識感知器。</translation>
    </message>
    <message>
        <source>&amp;Sidebar</source>
        <translation>側邊欄(&amp;S)</translation>
    </message>
    <message>
        <source>Ri&amp;ght panel</source>
        <translation>右側面板(&amp;G)</translation>
    </message>
    <message>
        <source>Cannot train: {cause}</source>
        <translation>無法訓練：{cause}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>開始上課</translation>
    </message>
    <message>
        <source>Rows: {rows:,} · Features: {features:,}</source>
        <translation>{rows:,} 筆 · {features:,} 個特徵</translation>
    </message>
    <message>
        <source>After update {update:,}: {wrong:,} of {rows:,} rows wrong.</source>
        <translation>第 {update:,} 次更新後：{rows:,} 筆中分錯 {wrong:,} 筆。</translation>
    </message>
    <message>
        <source>Paused after update {update:,}.</source>
        <translation>在第 {update:,} 次更新後暫停。</translation>
    </message>
    <message>
        <source>Rows: {rows:,} + {held:,} to test · Features: {features:,}</source>
        <translation>{rows:,} 筆 + 測試 {held:,} 筆 · {features:,} 個特徵</translation>
    </message>
    <message>
        <source>Update {update:,}: row {row:,} has y = {y} and the score {score}, which is within the margin.</source>
        <translation>第 {update:,} 次更新：第 {row:,} 筆的 y = {y}，分數是 {score}，落在間隔之內。</translation>
    </message>
    <message>
        <source>At the start every score is 0, so every row is a mistake.</source>
        <translation>一開始每個分數都是 0，所以每一筆都算錯誤。</translation>
    </message>
    <message>
        <source>At the start: {wrong:,} of {rows:,} rows wrong.</source>
        <translation>一開始：{rows:,} 筆中分錯 {wrong:,} 筆。</translation>
    </message>
    <message>
        <source>Separated after update {update:,}.</source>
        <translation>第 {update:,} 次更新後完全分開。</translation>
    </message>
    <message>
        <source>Stopped at the limit, after update {update:,}.</source>
        <translation>已達上限，在第 {update:,} 次更新後停止。</translation>
    </message>
    <message>
        <source>Stopped at the limit on epochs, after update {update:,}.</source>
        <translation>已達回合數上限，在第 {update:,} 次更新後停止。</translation>
    </message>
    <message>
        <source>Stopped at the limit on pocket changes, after update {update:,}.</source>
        <translation>已達口袋替換次數上限，在第 {update:,} 次更新後停止。</translation>
    </message>
    <message>
        <source>Stopped on a streak of correct rows, after update {update:,}.</source>
        <translation>連續分對的筆數已足夠，在第 {update:,} 次更新後停止。</translation>
    </message>
    <message>
        <source>Stopped after update {update:,}, because no separator exists.</source>
        <translation>資料不是線性可分的，在第 {update:,} 次更新後停止。</translation>
    </message>
    <message>
        <source>The work budget ran out after update {update:,}.</source>
        <translation>第 {update:,} 次更新後，運算額度已用完。</translation>
    </message>
    <message>
        <source>Paused at the app&apos;s limit, after update {update:,}.</source>
        <translation>已達本程式的上限，在第 {update:,} 次更新後暫停。</translation>
    </message>
    <message>
        <source>Every row is right.</source>
        <translation>每一筆都分對了。</translation>
    </message>
    <message>
        <source>There is no such file or folder</source>
        <translation>找不到這個檔案或資料夾</translation>
    </message>
    <message>
        <source>Permission was denied</source>
        <translation>沒有存取權限</translation>
    </message>
    <message>
        <source>This is a folder, not a file</source>
        <translation>這是資料夾，不是檔案</translation>
    </message>
    <message>
        <source>There is not enough memory</source>
        <translation>記憶體不足</translation>
    </message>
    <message>
        <source>This line gets {wrong:,} of {rows:,} rows wrong.</source>
        <translation>這條直線在 {rows:,} 筆中分錯 {wrong:,} 筆。</translation>
    </message>
    <message>
        <source>Update {update:,}: row {row:,} is wrong. It has y = {y}, but its score is {score}.</source>
        <translation>第 {update:,} 次更新：第 {row:,} 筆分錯了。它的 y = {y}，分數卻是 {score}。</translation>
    </message>
    <message>
        <source>The pocket gets {wrong:,} of {rows:,} rows wrong.</source>
        <translation>口袋裡的權重在 {rows:,} 筆中分錯 {wrong:,} 筆。</translation>
    </message>
    <message>
        <source>Update {update:,}: row {row:,} scores 0, and the coin fell against its y = {y}.</source>
        <translation>第 {update:,} 次更新：第 {row:,} 筆的分數是 0，擲硬幣的結果與它的 y = {y} 相反。</translation>
    </message>
    <message>
        <source>The average gets {wrong:,} of {rows:,} rows wrong.</source>
        <translation>平均權重在 {rows:,} 筆中分錯 {wrong:,} 筆。</translation>
    </message>
    <message>
        <source>The last weights get {wrong:,} of {rows:,} rows wrong.</source>
        <translation>最後的權重在 {rows:,} 筆中分錯 {wrong:,} 筆。</translation>
    </message>
    <message>
        <source>Update {update:,}: row {row:,} scores 0, and sign(0) counts as a mistake.</source>
        <translation>第 {update:,} 次更新：第 {row:,} 筆的分數是 0，而 sign(0) 算是錯誤。</translation>
    </message>
    <message>
        <source>Also marked: {count:,} on the line.</source>
        <translation>另外標出了剛好在線上的 {count:,} 筆。</translation>
    </message>
    <message>
        <source>The pocket gets {wrong:,} wrong.</source>
        <translation>口袋裡的權重分錯 {wrong:,} 筆。</translation>
    </message>
    <message>
        <source>Update {update:,}: row {row:,} has y = {y}, but it scores 0, and sign(0) is {other}.</source>
        <translation>第 {update:,} 次更新：第 {row:,} 筆的 y = {y}，但分數是 0，而 sign(0) 是 {other}。</translation>
    </message>
    <message>
        <source>How rows are visited; cyclic by default, and random_mistake for Pocket</source>
        <translation>檢查資料的順序；預設為依序循環，口袋演算法則是隨機挑錯誤</translation>
    </message>
    <message>
        <source>What a score of exactly 0 counts as</source>
        <translation>分數剛好是 0 時如何判定</translation>
    </message>
    <message>
        <source>Step size; from a zero start it only scales the weights</source>
        <translation>每一步的大小；從零開始時，它只會等比例縮放權重</translation>
    </message>
    <message>
        <source>The constant coordinate; 0 trains without a bias</source>
        <translation>常數座標；設為 0 就不使用偏置</translation>
    </message>
    <message>
        <source>Starting weights, bias first, or least_squares or warm to work them out</source>
        <translation>起始權重，第一項是偏置；也可以用最小平方法或暖啟動求得</translation>
    </message>
    <message>
        <source>The label to treat as +1; by default the greater of two</source>
        <translation>要當作 +1 的標籤；預設為兩者中較大的</translation>
    </message>
    <message>
        <source>How much each row counts</source>
        <translation>每一筆資料的份量</translation>
    </message>
    <message>
        <source>How much each class counts; balanced makes them equal in all</source>
        <translation>每個類別的份量；「平衡」會讓各類別的總份量相等</translation>
    </message>
    <message>
        <source>Stop after this many updates</source>
        <translation>更新這麼多次之後停止</translation>
    </message>
    <message>
        <source>Stop after this many passes over the rows</source>
        <translation>把資料完整看過這麼多遍之後停止</translation>
    </message>
    <message>
        <source>Stop once the pocket has changed this many times</source>
        <translation>口袋替換這麼多次之後停止</translation>
    </message>
    <message>
        <source>Stop after this many correct rows in a row</source>
        <translation>連續分對這麼多筆之後停止</translation>
    </message>
    <message>
        <source>Keep updating on a row until it is right</source>
        <translation>對同一筆持續更新，直到分對為止</translation>
    </message>
    <message>
        <source>If above 0, also update while y·score is at most this, in units of eta</source>
        <translation>大於 0 時，只要 y·分數不超過這個值（以 η 為單位）也會更新</translation>
    </message>
    <message>
        <source>Return the mean of w over all row visits</source>
        <translation>以每次檢查資料時的 w 的平均作為結果</translation>
    </message>
    <message>
        <source>What replaces the inner product</source>
        <translation>用來取代內積的函數</translation>
    </message>
    <message>
        <source>Scale of the poly and rbf kernels; 1/features by default</source>
        <translation>多項式核與高斯核的尺度；預設為 1/特徵數</translation>
    </message>
    <message>
        <source>Degree of the poly kernel</source>
        <translation>多項式核的次數</translation>
    </message>
    <message>
        <source>Constant term of the poly kernel</source>
        <translation>多項式核的常數項</translation>
    </message>
    <message>
        <source>Train on every product of the features up to this degree</source>
        <translation>用特徵之間不超過這個次數的所有乘積來訓練</translation>
    </message>
    <message>
        <source>Train on columns of mean 0 and deviation 1</source>
        <translation>先把各欄轉成平均數 0、標準差 1 再訓練</translation>
    </message>
    <message>
        <source>Seed for the random orders and the coin</source>
        <translation>隨機順序與擲硬幣所用的亂數種子</translation>
    </message>
    <message>
        <source>Keep a trace of every update</source>
        <translation>記錄每一次更新</translation>
    </message>
    <message>
        <source>Show a progress bar</source>
        <translation>顯示進度列</translation>
    </message>
    <message>
        <source>Threads to use; all available CPUs by default</source>
        <translation>使用的執行緒數；預設為所有可用的 CPU</translation>
    </message>
    <message>
        <source>{effort} must be a number above 0 and at most {most:,}, not {value!r}</source>
        <translation>{effort}必須是大於 0 且不超過 {most:,} 的數字，不能是 {value!r}</translation>
    </message>
    <message>
        <source>the proof is about w, which the {kernel} kernel lacks; {polynomial} keeps one</source>
        <translation>證明談的是 w，但 {kernel} 核沒有 w；{polynomial}則有</translation>
    </message>
    <message>
        <source>{init} is so much larger than {eta} that the proof&apos;s figures overflow</source>
        <translation>{init}比{eta}大太多，證明中的數值溢位了</translation>
    </message>
    <message>
        <source>this run had {margin}, so the bounds need at least that</source>
        <translation>這次訓練使用了{margin}，所以界限至少要考慮這個值</translation>
    </message>
    <message>
        <source>X has {given:,} rows, but the run was on {trained:,}; the proof needs the training data</source>
        <translation>X 有 {given:,} 筆，但訓練時用的是 {trained:,} 筆；證明需要原本的訓練資料</translation>
    </message>
    <message>
        <source>row {row} is not what the run saw there; the proof needs the training data, in its order</source>
        <translation>第 {row} 筆與訓練時的不同；證明需要原本的訓練資料，順序也要相同</translation>
    </message>
    <message>
        <source>target does not separate the data: row {row} is not on its side</source>
        <translation>目標無法分開這些資料：第 {row} 筆不在正確的一側</translation>
    </message>
    <message>
        <source>the proof needs a separator, and the rows that the run saw are not separable</source>
        <translation>證明需要一個分隔超平面，但訓練所用的資料不是線性可分的</translation>
    </message>
    <message>
        <source>the proof needs a separator. {reason}</source>
        <translation>證明需要一個分隔超平面。{reason}</translation>
    </message>
    <message>
        <source>target describes other columns than the run&apos;s; give separability the same options</source>
        <translation>目標所用的欄位與訓練時不同；請給 separability 相同的選項</translation>
    </message>
    <message>
        <source>The largest margin is only known to lie between {margin:.7g} and {ceiling:.7g}; the bound holds.</source>
        <translation>只能確定最大間隔介於 {margin:.7g} 與 {ceiling:.7g} 之間；上界仍然成立。</translation>
    </message>
    <message>
        <source>The rows are separable, but the feature map&apos;s rounding hides the gap, so no w or bound can be given.</source>
        <translation>資料是線性可分的，但特徵轉換的捨入誤差蓋過了空隙，所以無法給出 w 或上界。</translation>
    </message>
    <message>
        <source>The rows are separable, but the gap is too narrow for floating point at their scale, so no w is given. The largest margin is at least {margin:.3g}. Setting {standardize} may widen it.</source>
        <translation>資料是線性可分的，但在這個數量級下，空隙窄到浮點數無法表示，所以沒有給出 w。最大間隔至少是 {margin:.3g}。設定{standardize}也許能讓它變寬。</translation>
    </message>
    <message>
        <source>Undecided: the search would hold {values:,} values at once, which is over the limit of {limit:,}.</source>
        <translation>無法判定：搜尋時得同時存放 {values:,} 個數值，超過 {limit:,} 的上限。</translation>
    </message>
    <message>
        <source>Undecided: the search reached its limit of work.</source>
        <translation>無法判定：搜尋已達運算量的上限。</translation>
    </message>
    <message>
        <source>Undecided: floating point cannot tell whether the classes touch, and there are too many features for exact arithmetic.</source>
        <translation>無法判定：浮點數無法分辨各類別是否相接，而特徵又多到無法精確計算。</translation>
    </message>
    <message>
        <source>this row</source>
        <translation>這一筆</translation>
    </message>
    <message>
        <source>{vector}, bias {shift}</source>
        <translation>{vector}，偏置 {shift}</translation>
    </message>
    <message>
        <source>The column that holds the classes, by name or by number from 1</source>
        <translation>類別所在的欄位，可用名稱或編號（從 1 起算）</translation>
    </message>
    <message>
        <source>Columns that are not features, by name or by number from 1, with commas between</source>
        <translation>不當作特徵的欄位，可用名稱或編號（從 1 起算），以逗號分隔</translation>
    </message>
    <message>
        <source>Drop the rows</source>
        <translation>排除這些列</translation>
    </message>
    <message>
        <source>Use the mean</source>
        <translation>以平均值填補</translation>
    </message>
    <message>
        <source>{wrong:,} wrong</source>
        <translation>錯 {wrong:,} 筆</translation>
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
        <translation>「{option}」</translation>
    </message>
    <message>
        <source>{cause}: {path}</source>
        <translation>{cause}：{path}</translation>
    </message>
    <message>
        <source>{one} and {other} in {column} are two categories, though they look alike.</source>
        <translation>{column}中的 {one} 與 {other} 看起來很像，但算作兩個類別。</translation>
    </message>
    <message>
        <source>no label column was found among {names}; choose one, or a file of labels</source>
        <translation>在 {names} 中找不到標籤欄；請選擇一欄，或提供標籤檔案</translation>
    </message>
    <message>
        <source>The label is {column}.</source>
        <translation>標籤是{column}。</translation>
    </message>
    <message>
        <source>there is no column of that number</source>
        <translation>沒有這個編號的欄位</translation>
    </message>
    <message>
        <source>Rows wrong: {low} {ramp} {high}</source>
        <translation>錯誤率：{low} {ramp} {high}</translation>
    </message>
    <message>
        <source>{column} could be the label or a feature; say {label}, or choose the features with {columns}</source>
        <translation>{column}可能是標籤，也可能是特徵；請設定{label}，或用{columns}選擇特徵</translation>
    </message>
    <message>
        <source>It looks for a row that it gets wrong, and nudges the weights towards that row&apos;s class:</source>
        <translation>它會找出一筆分錯的資料，再把權重往那一筆的類別推一點：</translation>
    </message>
    <message>
        <source>{trials:,} trials of {weights:,} weights pass the limit of {limit:,}</source>
        <translation>{trials:,} 次試驗、每次 {weights:,} 個權重，超過了上限 {limit:,}</translation>
    </message>
    <message>
        <source>with {kernel}, X must be a dense square matrix, but its shape is {shape}</source>
        <translation>使用 {kernel} 時，X 必須是稠密方陣，但它的形狀是 {shape}</translation>
    </message>
    <message>
        <source>{option} must hold one number for each of the {rows:,} rows, but its shape is {shape}</source>
        <translation>{option} 必須為 {rows:,} 筆資料各提供一個數值，但它的形狀是 {shape}</translation>
    </message>
    <message>
        <source>The data is separable, but by too narrow a gap for floating-point weights.</source>
        <translation>資料線性可分，但間隙太窄，無法用浮點數權重表示。</translation>
    </message>
    <message>
        <source>Drawing the figure…</source>
        <translation>正在繪製圖片…</translation>
    </message>
    <message>
        <source>Copied the figure</source>
        <translation>已複製圖片</translation>
    </message>
    <message>
        <source>Separable, but only just</source>
        <translation>線性可分，但間隔極窄</translation>
    </message>
    <message>
        <source>{polynomial} would make these sparse rows dense, and they are over 90% zeros</source>
        <translation>{polynomial} 會把這些稀疏資料變成稠密的，而其中超過 90% 是零</translation>
    </message>
</context>
</TS>
