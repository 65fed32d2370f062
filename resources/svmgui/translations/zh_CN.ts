<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>{model} needs a soft margin with one cost C.</source>
        <translation>{model}需要软间隔和单一的代价 C。</translation>
    </message>
    <message>
        <source>There are no points to fit.</source>
        <translation>没有可供拟合的点。</translation>
    </message>
    <message>
        <source>Every point is in one class.</source>
        <translation>所有点都属于同一类别。</translation>
    </message>
    <message>
        <source>It cannot be computed exactly; lower C, or standardise the features.</source>
        <translation>无法精确计算；请减小 C，或将特征标准化。</translation>
    </message>
    <message>
        <source>no such file or directory</source>
        <translation>文件或目录不存在</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>没有访问权限</translation>
    </message>
    <message>
        <source>is a directory</source>
        <translation>这是一个目录</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>内容无法读取</translation>
    </message>
    <message>
        <source>line {line}, {text}, is not a plain ARFF attribute</source>
        <translation>第 {line} 行{text}不是普通的 ARFF 属性</translation>
    </message>
    <message>
        <source>it has no rows under @data</source>
        <translation>@data 之后没有数据行</translation>
    </message>
    <message>
        <source>line {line} gives its row the weight {weight}, and rows cannot be weighted; remove the weights</source>
        <translation>第 {line} 行带有权重{weight}，但不支持给行加权；请删去权重</translation>
    </message>
    <message>
        <source>line {line} has {found} values, for {wanted} attributes</source>
        <translation>第 {line} 行有 {found} 个值，而属性有 {wanted} 个</translation>
    </message>
    <message>
        <source>on line {line}, {cell} in column {column} is not a number</source>
        <translation>第 {line} 行{column}列的{cell}不是数值</translation>
    </message>
    <message>
        <source>on line {line}, {cell} in column {column} is beyond ±{limit:g}</source>
        <translation>第 {line} 行{column}列的{cell}超出了 ±{limit:g}</translation>
    </message>
    <message>
        <source>on line {line}, {cell} in column {column} could be {small:g} or {large:g}; choose the decimal mark</source>
        <translation>第 {line} 行{column}列的{cell}可能是 {small:g}，也可能是 {large:g}；请选择小数点符号</translation>
    </message>
    <message>
        <source>{limit:,} features</source>
        <translation>{limit:,} 个特征</translation>
    </message>
    <message>
        <source>line {line} is not valid CSV ({error})</source>
        <translation>第 {line} 行不是有效的 CSV（{error}）</translation>
    </message>
    <message>
        <source>it needs at least one feature column and a target column</source>
        <translation>至少需要一个特征列和一个目标变量列</translation>
    </message>
    <message>
        <source>it has no rows of data</source>
        <translation>没有数据行</translation>
    </message>
    <message>
        <source>line {line} has {found} cells, and most have {width}</source>
        <translation>第 {line} 行有 {found} 个单元格，而多数行有 {width} 个</translation>
    </message>
    <message>
        <source>every row has a missing value</source>
        <translation>每一行都有缺失值</translation>
    </message>
    <message>
        <source>on line {line}, {text} is not of the form index:value</source>
        <translation>第 {line} 行的{text}不是“索引:值”的形式</translation>
    </message>
    <message>
        <source>line {line} gives one index twice</source>
        <translation>第 {line} 行有重复的索引</translation>
    </message>
    <message>
        <source>it has {found} columns, and {given} names were given</source>
        <translation>它有 {found} 列，却给出了 {given} 个列名</translation>
    </message>
    <message>
        <source>it lacks {names}, which the training data has</source>
        <translation>它缺少训练数据中的{names}</translation>
    </message>
    <message>
        <source>row {row} has the label {label}, which training never saw</source>
        <translation>第 {row} 行的标签{label}未在训练数据中出现过</translation>
    </message>
    <message>
        <source>Matched to {names}, in that order: {own}.</source>
        <translation>依次对应{names}的是：{own}。</translation>
    </message>
    <message>
        <source>No column is {target}, so the rows have no labels.</source>
        <translation>没有哪一列是{target}，所以各行没有标签。</translation>
    </message>
    <message>
        <source>Left out as not in the training data: {names}.</source>
        <translation>训练数据中没有，因此未使用：{names}。</translation>
    </message>
    <message>
        <source>In {name}: {note}</source>
        <translation>{name}：{note}</translation>
    </message>
    <message>
        <source>Left out as only naming the rows: {names}.</source>
        <translation>已略去仅用于标识各行的列：{names}。</translation>
    </message>
    <message>
        <source>Left out as free text: {names}.</source>
        <translation>属于自由文本，因此未使用：{names}。</translation>
    </message>
    <message>
        <source>Left out as empty: {names}.</source>
        <translation>已略去空列：{names}。</translation>
    </message>
    <message>
        <source>Left out as the file asks: {names}.</source>
        <translation>按文件的声明未使用：{names}。</translation>
    </message>
    <message>
        <source>{names} and {count:,} more</source>
        <translation>{names}，以及另外 {count:,} 个</translation>
    </message>
    <message>
        <source>{names} and {last}</source>
        <translation>{names}，{last}</translation>
    </message>
    <message>
        <source>The target is {target}, because of its name.</source>
        <translation>根据列名，目标是{target}。</translation>
    </message>
    <message>
        <source>The target is {target}, since it looks like classes.</source>
        <translation>目标是{target}，因为它看起来是类别。</translation>
    </message>
    <message>
        <source>The target could also be {names}.</source>
        <translation>目标也可能是{names}。</translation>
    </message>
    <message>
        <source>Read as a missing value: {marks}.</source>
        <translation>视为缺失值：{marks}。</translation>
    </message>
    <message>
        <source>1 row is left out for a missing value, in {names}.</source>
        <translation>已略去 1 行，因为这些列有缺失值：{names}。</translation>
    </message>
    <message>
        <source>{count:,} rows are left out for a missing value, in {names}.</source>
        <translation>已略去 {count:,} 行，因为这些列有缺失值：{names}。</translation>
    </message>
    <message>
        <source>In {column}, {cells} are read as one.</source>
        <translation>在{column}中，{cells}视为同一个取值。</translation>
    </message>
    <message>
        <source>In {column}, {cells} are kept apart.</source>
        <translation>在{column}中，{cells}视为不同的取值。</translation>
    </message>
    <message>
        <source>Left out, since gaps would cost over half the rows or a whole class: {names}.</source>
        <translation>缺失值会使一半以上的行或整个类别被舍去，因此未使用：{names}。</translation>
    </message>
    <message>
        <source>{limit:,} rows</source>
        <translation>{limit:,} 行</translation>
    </message>
    <message>
        <source>{limit:,} cells</source>
        <translation>{limit:,} 个单元格</translation>
    </message>
    <message>
        <source>{limit} MB of text in its cells</source>
        <translation>{limit} MB 的单元格文本</translation>
    </message>
    <message>
        <source>it has more than {limit}, which is the limit</source>
        <translation>超出了上限（{limit}）</translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}.</source>
        <translation>无法读取 {name}：{cause}。</translation>
    </message>
    <message>
        <source>its target, {target}, is empty</source>
        <translation>目标变量{target}为空</translation>
    </message>
    <message>
        <source>no column is left to be a feature</source>
        <translation>没有可用作特征的列</translation>
    </message>
    <message>
        <source>every row has a missing value, in {names}</source>
        <translation>每一行都有缺失值，涉及{names}</translation>
    </message>
    <message>
        <source>{limit:,} features, with one for each level of a category</source>
        <translation>{limit:,} 个特征，分类变量的每个水平各算一个</translation>
    </message>
    <message>
        <source>{limit:,} cells, with a column for each level of a category</source>
        <translation>{limit:,} 个单元格，分类变量的每个水平各占一列</translation>
    </message>
    <message>
        <source>two features would be named {name}; rename that column</source>
        <translation>会有两个特征都叫{name}；请重命名该列</translation>
    </message>
    <message>
        <source>the target, {target}, has {count} classes ({examples}, …), and the limit is {limit}</source>
        <translation>目标变量{target}有 {count} 个类别（{examples}等），而上限是 {limit} 个</translation>
    </message>
    <message>
        <source>splitting {target} at {cut:g} leaves one class empty, as it runs from {low:g} to {high:g}</source>
        <translation>{target}的取值从 {low:g} 到 {high:g}，在 {cut:g} 处划分会使一个类别为空</translation>
    </message>
    <message>
        <source>One 0/1 feature for each level, {count} in all, stands for {names}.</source>
        <translation>这些列的每个水平各用一个 0/1 特征表示，共 {count} 个：{names}。</translation>
    </message>
    <message>
        <source>it has no column {name}; its columns are {known}</source>
        <translation>没有{name}列；现有的列是{known}</translation>
    </message>
    <message>
        <source>in sheet {sheet}, {cause}</source>
        <translation>在工作表{sheet}中，{cause}</translation>
    </message>
    <message>
        <source>Of {count} sheets, {sheet} is read.</source>
        <translation>共有 {count} 个工作表，读取的是{sheet}。</translation>
    </message>
    <message>
        <source>it has no such sheet, only {names}</source>
        <translation>没有这个工作表，只有{names}</translation>
    </message>
    <message>
        <source>it is R data; in R, run {line} and open table.csv</source>
        <translation>这是 R 的数据文件；请在 R 中运行 {line}，再打开 table.csv</translation>
    </message>
    <message>
        <source>it is not a workbook, and so has no sheets</source>
        <translation>该文件不是工作簿，因此没有工作表</translation>
    </message>
    <message>
        <source>The text is read as {encoding}.</source>
        <translation>文本按 {encoding} 编码读取。</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>There is no header, so the first row is data.</source>
        <translation>没有表头，所以第一行是数据。</translation>
    </message>
    <message>
        <source>The row that begins {cell} is read as the column names.</source>
        <translation>以{cell}开头的一行被当作列名。</translation>
    </message>
    <message>
        <source>A number such as {cell} is read as {value:.12g}.</source>
        <translation>像{cell}这样的数读作 {value:.12g}。</translation>
    </message>
    <message>
        <source>it is not a text file; save it as CSV</source>
        <translation>不是文本文件；请另存为 CSV</translation>
    </message>
    <message>
        <source>there is no encoding named {name}</source>
        <translation>没有名为{name}的编码</translation>
    </message>
    <message>
        <source>line {line} holds a NUL character, so it is damaged or not text</source>
        <translation>第 {line} 行含有 NUL 字符，文件已损坏或不是文本</translation>
    </message>
    <message>
        <source>it is not valid {encoding} text; save it as UTF-8</source>
        <translation>不是有效的 {encoding} 文本；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>{limit} MB in one part when unpacked</source>
        <translation>解压后单个部分 {limit} MB</translation>
    </message>
    <message>
        <source>it is not an Excel workbook; save it as .xlsx or CSV</source>
        <translation>不是 Excel 工作簿；请另存为 .xlsx 或 CSV</translation>
    </message>
    <message>
        <source>the workbook is damaged</source>
        <translation>工作簿已损坏</translation>
    </message>
    <message>
        <source>the sheet is empty</source>
        <translation>工作表为空</translation>
    </message>
    <message>
        <source>the .mat file is damaged</source>
        <translation>.mat 文件已损坏</translation>
    </message>
    <message>
        <source>this kind of .mat file cannot be read; save it with save -v7</source>
        <translation>无法读取这种 .mat 文件；请用 save -v7 保存</translation>
    </message>
    <message>
        <source>it holds no matrix of numbers</source>
        <translation>其中没有数值矩阵</translation>
    </message>
    <message>
        <source>the workbook is damaged or has a password; save it as .xlsx or CSV</source>
        <translation>工作簿已损坏或设有密码；请另存为 .xlsx 或 CSV</translation>
    </message>
    <message>
        <source>the workbook is damaged ({error})</source>
        <translation>工作簿已损坏（{error}）</translation>
    </message>
    <message>
        <source>There must be one α for each point.</source>
        <translation>每个点必须恰有一个 α。</translation>
    </message>
    <message>
        <source>The working is shown only for the support vector classifier.</source>
        <translation>只有支持向量分类器才能显示求解过程。</translation>
    </message>
    <message>
        <source>The working needs points of exactly two classes.</source>
        <translation>求解过程需要恰好两个类别的点。</translation>
    </message>
    <message>
        <source>The working needs features as typed, and not principal components.</source>
        <translation>求解过程需要原始特征，而不是主成分。</translation>
    </message>
    <message>
        <source>The working needs a kernel that is known to be valid; choose another.</source>
        <translation>求解过程需要已知合法的核函数，请另选一个。</translation>
    </message>
    <message>
        <source>The working needs a cost C, a budget or λ in place of ν.</source>
        <translation>求解过程需要代价 C、预算或 λ，不能用 ν。</translation>
    </message>
    <message>
        <source>The working is shown for up to {most} points, and there are {count:,}.</source>
        <translation>求解过程最多支持 {most} 个点，现在有 {count:,} 个。</translation>
    </message>
    <message>
        <source>The fractions in K would have over {most} digits; round the coordinates or lower the degree.</source>
        <translation>K 中的分数将超过 {most} 位；请对坐标取整或降低次数。</translation>
    </message>
    <message>
        <source>No hard margin separates these points; give a cost C.</source>
        <translation>没有硬间隔能分开这些点；请给定代价 C。</translation>
    </message>
    <message>
        <source>K is too nearly singular to work in decimals; raise γ or lower C.</source>
        <translation>K 过于接近奇异，无法用小数求解；请增大 γ 或减小 C。</translation>
    </message>
    <message>
        <source>The budget is too small: every fit has more slack than that.</source>
        <translation>预算太小：任何分类器的松弛总量都比它大。</translation>
    </message>
    <message>
        <source>So large a budget gives β = 0, which no cost C does.</source>
        <translation>这么大的预算使 β = 0，任何代价 C 都得不到这个结果。</translation>
    </message>
    <message>
        <source>The library would lose too many digits in this fit; standardising or a lower C may help.</source>
        <translation>软件库做这次拟合会损失太多有效数字；可以尝试标准化或减小 C。</translation>
    </message>
    <message>
        <source>LIBSVM, which the libraries use, does not have this kernel.</source>
        <translation>软件库所用的 LIBSVM 没有这个核函数。</translation>
    </message>
    <message>
        <source>K has a negative eigenvalue, so a library could stop at another local optimum.</source>
        <translation>K 有负特征值，因此其他库可能停在另一个局部最优解。</translation>
    </message>
    <message>
        <source>The perceptron&apos;s line depends on its shuffle, and a library has its own.</source>
        <translation>感知机的直线取决于打乱顺序，而其他库有自己的顺序。</translation>
    </message>
    <message>
        <source>The library could take minutes over this fit.</source>
        <translation>软件库做这次拟合可能需要几分钟。</translation>
    </message>
    <message>
        <source>Here f(x) is so near to a tie that the library&apos;s rounding would choose classes.</source>
        <translation>这里的 f(x) 几乎持平，类别会由软件库的舍入误差决定。</translation>
    </message>
    <message>
        <source>The library&apos;s LDA needs more spread within the classes.</source>
        <translation>软件库的 LDA 需要各类内部更分散。</translation>
    </message>
    <message>
        <source>So the script takes svmgui&apos;s solution, and does not fit again.</source>
        <translation>因此脚本直接采用 svmgui 的解，不再重新拟合。</translation>
    </message>
    <message>
        <source>At {count:,} of the points f(x) is tied, out of reach or lost in rounding, so there the script may not predict what the window does.</source>
        <translation>有 {count:,} 个点的 f(x) 持平、超出作用范围或被舍入误差淹没，脚本对它们的预测可能与窗口不同。</translation>
    </message>
    <message>
        <source>Other α give the same f(x), so the count of support vectors may differ.</source>
        <translation>别的 α 也能给出同样的 f(x)，所以支持向量的个数可能不同。</translation>
    </message>
    <message>
        <source> (principal component, {share:.0%} of variance)</source>
        <translation>（主成分，占方差的 {share:.0%}）</translation>
    </message>
    <message>
        <source>it unpacks to over {most} MB</source>
        <translation>解压后超过 {most} MB</translation>
    </message>
    <message>
        <source>it has a password or is packed unusually, so unzip it first</source>
        <translation>它有密码或压缩方式特殊，请先解压</translation>
    </message>
    <message>
        <source>it is damaged or of another kind</source>
        <translation>文件已损坏或类型不对</translation>
    </message>
    <message>
        <source>it holds over {most:,} files, which is the limit</source>
        <translation>其中的文件超过了 {most:,} 个的上限</translation>
    </message>
    <message>
        <source>{where} must be text of at most {most:,} characters</source>
        <translation>{where} 必须是不超过 {most:,} 个字符的文本</translation>
    </message>
    <message>
        <source>it is larger than {limit} MB, which is the limit</source>
        <translation>文件超出了 {limit} MB 的上限</translation>
    </message>
    <message>
        <source>it is not an svmgui hand-in</source>
        <translation>它不是 svmgui 的答卷</translation>
    </message>
    <message>
        <source>it has no name or no student number</source>
        <translation>其中缺少姓名或学号</translation>
    </message>
    <message>
        <source>it is not a file of svmgui&apos;s marks</source>
        <translation>它不是 svmgui 的评分文件</translation>
    </message>
    <message>
        <source>That is the students&apos; copy, which has no answers. Mark with your own.</source>
        <translation>这是学生版，不含答案。请用你自己的那份批改。</translation>
    </message>
    <message>
        <source>it answers another lesson</source>
        <translation>它回答的是另一份课程</translation>
    </message>
    <message>
        <source>it answers another edit of this lesson, with other questions</source>
        <translation>它回答的是本课程的另一个版本，题目不同</translation>
    </message>
    <message>
        <source>it does not have one answer for each step</source>
        <translation>它的作答与步骤不一一对应</translation>
    </message>
    <message>
        <source>it chooses an option that the lesson does not have</source>
        <translation>它选择了课程中没有的选项</translation>
    </message>
    <message>
        <source>it is a second one with the number {number} ({name}), and {file} is counted</source>
        <translation>它是学号 {number}（{name}）的另一份答卷，已计入的是 {file}</translation>
    </message>
    <message>
        <source>No answer was given.</source>
        <translation>没有作答。</translation>
    </message>
    <message>
        <source>The goal is met.</source>
        <translation>已达到目标。</translation>
    </message>
    <message>
        <source>The answer is {value}.</source>
        <translation>答案是 {value}。</translation>
    </message>
    <message>
        <source>The goal is not met.</source>
        <translation>未达到目标。</translation>
    </message>
    <message>
        <source>wrong, by no usual slip</source>
        <translation>答错，但不是常见错误</translation>
    </message>
    <message>
        <source>it has no title</source>
        <translation>课程没有标题</translation>
    </message>
    <message>
        <source>it has no steps</source>
        <translation>课程没有任何步骤</translation>
    </message>
    <message>
        <source>in step {number}, {cause}</source>
        <translation>第 {number} 步中，{cause}</translation>
    </message>
    <message>
        <source>there is no text</source>
        <translation>没有文字</translation>
    </message>
    <message>
        <source>there is no read-out called {name}</source>
        <translation>没有名为 {name} 的读数</translation>
    </message>
    <message>
        <source>there is both a goal and a prediction</source>
        <translation>同时设置了目标和预测题</translation>
    </message>
    <message>
        <source>a recap is only to be read</source>
        <translation>小结只供阅读</translation>
    </message>
    <message>
        <source>a typed answer cannot go with a goal or a prediction</source>
        <translation>填空不能与目标或预测并用</translation>
    </message>
    <message>
        <source>free text cannot go with another kind of question</source>
        <translation>文字作答不能与其他题型并用</translation>
    </message>
    <message>
        <source>a prediction needs two or more options, with a right one</source>
        <translation>预测题至少需要两个选项，且其中有正确答案</translation>
    </message>
    <message>
        <source>an option has no text</source>
        <translation>有一个选项没有文字</translation>
    </message>
    <message>
        <source>the goal is already met at the start</source>
        <translation>目标在开始时就已达成</translation>
    </message>
    <message>
        <source>the scene for “Show me” does not meet the goal</source>
        <translation>“演示”所用的场景没有达成目标</translation>
    </message>
    <message>
        <source>Move only what is highlighted. Undo or Start over puts the rest back.</source>
        <translation>只能移动突出显示的点。撤销或重新开始可以还原其余的点。</translation>
    </message>
    <message>
        <source>This step does not let you change {what}. Use Undo or Start over.</source>
        <translation>这一步不允许改变{what}。请撤销或重新开始。</translation>
    </message>
    <message>
        <source>The goal needs “{name}”, which this fit does not have.</source>
        <translation>目标需要“{name}”，但当前模型没有这一项。</translation>
    </message>
    <message>
        <source>“{name}” must stay {target}, and it is now {value}.</source>
        <translation>“{name}”必须保持 {target}，现在是 {value}。</translation>
    </message>
    <message>
        <source>One or more numbers</source>
        <translation>一个或多个数</translation>
    </message>
    <message>
        <source>The margin to one side</source>
        <translation>单侧间隔</translation>
    </message>
    <message>
        <source>The margin across</source>
        <translation>两侧间隔的总宽度</translation>
    </message>
    <message>
        <source>The cost C</source>
        <translation>代价 C</translation>
    </message>
    <message>
        <source>The slack budget</source>
        <translation>松弛预算</translation>
    </message>
    <message>
        <source>A line, at any scale</source>
        <translation>直线，比例不限</translation>
    </message>
    <message>
        <source>f(x), at its own scale</source>
        <translation>f(x)，比例固定</translation>
    </message>
    <message>
        <source>Every point&apos;s α</source>
        <translation>每个点的 α</translation>
    </message>
    <message>
        <source>Clicked points</source>
        <translation>点击选点</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Margin and C</source>
        <translation>间隔与 C</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>The fit in numbers</source>
        <translation>拟合的各项数值</translation>
    </message>
    <message>
        <source>The open panel</source>
        <translation>当前面板</translation>
    </message>
    <message>
        <source>Find the line</source>
        <translation>求分界线</translation>
    </message>
    <message>
        <source>Solve a small dual</source>
        <translation>解小型对偶问题</translation>
    </message>
    <message>
        <source>α and the three cases</source>
        <translation>α 与三种情形</translation>
    </message>
    <message>
        <source>Add, move or remove a point</source>
        <translation>增加、移动或删除一个点</translation>
    </message>
    <message>
        <source>Slack and the objective</source>
        <translation>松弛量与目标函数</translation>
    </message>
    <message>
        <source>A kernel, both ways</source>
        <translation>用两种方法算核</translation>
    </message>
    <message>
        <source>Is it a kernel?</source>
        <translation>它是核函数吗？</translation>
    </message>
    <message>
        <source>Match the picture</source>
        <translation>看图选参数</translation>
    </message>
    <message>
        <source>The leave-one-out bound</source>
        <translation>留一法误差的上界</translation>
    </message>
    <message>
        <source>the data set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>where the points are</source>
        <translation>点的位置</translation>
    </message>
    <message>
        <source>where a highlighted point is</source>
        <translation>突出显示的点的位置</translation>
    </message>
    <message>
        <source>the points, by adding some</source>
        <translation>点的数量（添加）</translation>
    </message>
    <message>
        <source>the points, by removing some</source>
        <translation>点的数量（删除）</translation>
    </message>
    <message>
        <source>the points&apos; classes</source>
        <translation>点的类别</translation>
    </message>
    <message>
        <source>your own line</source>
        <translation>你自己的直线</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>how soft the margin is</source>
        <translation>间隔的软硬程度</translation>
    </message>
    <message>
        <source>the kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>the kernel&apos;s parameters</source>
        <translation>核函数的参数</translation>
    </message>
    <message>
        <source>the features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>the tube</source>
        <translation>ε-间隔带</translation>
    </message>
    <message>
        <source>{where} has over {most:,} characters</source>
        <translation>{where} 超过了 {most:,} 个字符</translation>
    </message>
    <message>
        <source>Give one number, with a point for decimals.</source>
        <translation>请只填一个数，小数用小数点。</translation>
    </message>
    <message>
        <source>Give {count} numbers.</source>
        <translation>请填 {count} 个数。</translation>
    </message>
    <message>
        <source>Tolerance {share}</source>
        <translation>容差 {share}</translation>
    </message>
    <message>
        <source>a typed answer cannot be marked ({cause})</source>
        <translation>有一道填空无法判分（{cause}）</translation>
    </message>
    <message>
        <source>the answer {value} does not suit the scene</source>
        <translation>答案 {value} 与场景不符</translation>
    </message>
    <message>
        <source>That is the margin across, 2/‖β‖. To one side it is half of that.</source>
        <translation>这是两侧间隔的总宽度 2/‖β‖。单侧间隔是它的一半。</translation>
    </message>
    <message>
        <source>That is the margin to one side, 1/‖β‖. Across, it is twice that.</source>
        <translation>这是单侧间隔 1/‖β‖。总宽度是它的两倍。</translation>
    </message>
    <message>
        <source>That is ‖β‖. The margin is 1 over it.</source>
        <translation>这是 ‖β‖。间隔是它的倒数。</translation>
    </message>
    <message>
        <source>That is the cost C, the price of slack. The budget is the total slack.</source>
        <translation>这是代价 C，即松弛量的单价。预算是松弛量的总和。</translation>
    </message>
    <message>
        <source>That is the budget, the total slack. The cost C is the price of slack.</source>
        <translation>这是预算，即松弛量的总和。代价 C 是松弛量的单价。</translation>
    </message>
    <message>
        <source>Only a sign is wrong.</source>
        <translation>只是符号错了。</translation>
    </message>
    <message>
        <source>The boundary is right, but the sign is not: f must be positive where y = +1.</source>
        <translation>边界对了，但符号不对：在 y = +1 的一侧 f 应为正。</translation>
    </message>
    <message>
        <source>The boundary is right, but the scale is not: y·f must be 1 on the margin.</source>
        <translation>边界对了，但比例不对：在间隔边界上 y·f 应为 1。</translation>
    </message>
    <message>
        <source>Those belong, but there are more.</source>
        <translation>这些点都对，但还有别的点。</translation>
    </message>
    <message>
        <source>Not all of those belong.</source>
        <translation>其中有些点不对。</translation>
    </message>
    <message>
        <source>No α is negative: the sign belongs to y.</source>
        <translation>α 不会是负数：符号属于 y。</translation>
    </message>
    <message>
        <source>No α can be above C.</source>
        <translation>α 不能大于 C。</translation>
    </message>
    <message>
        <source>The two classes&apos; α must have the same sum, so that Σαy = 0.</source>
        <translation>两类的 α 之和必须相等，才有 Σαy = 0。</translation>
    </message>
    <message>
        <source>This α is allowed, but it breaks a KKT condition, so it is not the optimum.</source>
        <translation>这组 α 可行，但违反了 KKT 条件，所以不是最优解。</translation>
    </message>
    <message>
        <source>a formula has over {most} characters, or Chinese in it</source>
        <translation>有公式超过 {most} 个字符，或其中含有中文</translation>
    </message>
    <message>
        <source>the formula ${latex}$ is too deeply nested or too large; the limit is about 10 levels of braces</source>
        <translation>公式 ${latex}$ 嵌套太深或太大；花括号最多约 10 层</translation>
    </message>
    <message>
        <source>the formula ${latex}$ cannot be typeset</source>
        <translation>公式 ${latex}$ 无法排版</translation>
    </message>
    <message>
        <source>it is not an svmgui lesson</source>
        <translation>它不是 svmgui 课程</translation>
    </message>
    <message>
        <source>the scenes pass {most:,} numbers in all, which is the limit</source>
        <translation>各场景的数值总数超过了上限 {most:,}</translation>
    </message>
    <message>
        <source>{where} needs readout, is, and either value or times_start</source>
        <translation>{where} 需要 readout、is，以及 value 和 times_start 二者之一</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>数据点</translation>
    </message>
    <message>
        <source>A line separates them</source>
        <translation>线性可分</translation>
    </message>
    <message>
        <source>Margin M</source>
        <translation>间隔 M</translation>
    </message>
    <message>
        <source>Cost C</source>
        <translation>代价 C</translation>
    </message>
    <message>
        <source>Slack budget Σε</source>
        <translation>松弛预算 Σε</translation>
    </message>
    <message>
        <source>Penalty λ</source>
        <translation>正则化系数 λ</translation>
    </message>
    <message>
        <source>The kernel&apos;s γ</source>
        <translation>核函数的 γ</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Tube ε</source>
        <translation>间隔带 ε</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Support vectors</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>Points with slack</source>
        <translation>有松弛量的点</translation>
    </message>
    <message>
        <source>Largest slack</source>
        <translation>最大松弛量</translation>
    </message>
    <message>
        <source>The point&apos;s slack</source>
        <translation>该点的松弛量</translation>
    </message>
    <message>
        <source>Intercept β₀</source>
        <translation>截距 β₀</translation>
    </message>
    <message>
        <source>The boundary has turned</source>
        <translation>边界转过的角度</translation>
    </message>
    <message>
        <source>Logistic regression has turned</source>
        <translation>逻辑回归转过的角度</translation>
    </message>
    <message>
        <source>LDA has turned</source>
        <translation>LDA 转过的角度</translation>
    </message>
    <message>
        <source>Misclassified points</source>
        <translation>误分类的点</translation>
    </message>
    <message>
        <source>Training error</source>
        <translation>训练误差</translation>
    </message>
    <message>
        <source>Test error</source>
        <translation>测试误差</translation>
    </message>
    <message>
        <source>Cross-validated error</source>
        <translation>交叉验证误差</translation>
    </message>
    <message>
        <source>Training RMSE</source>
        <translation>训练 RMSE</translation>
    </message>
    <message>
        <source>Test RMSE</source>
        <translation>测试 RMSE</translation>
    </message>
    <message>
        <source>Spread of the fits</source>
        <translation>拟合的离散度</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>特异度</translation>
    </message>
    <message>
        <source>Two-class fits</source>
        <translation>二分类拟合</translation>
    </message>
    <message>
        <source>One-versus-all</source>
        <translation>一对其余</translation>
    </message>
    <message>
        <source>Wrong for your line</source>
        <translation>你的直线分错的点</translation>
    </message>
    <message>
        <source>Your margin</source>
        <translation>你的间隔</translation>
    </message>
    <message>
        <source>Share of the best</source>
        <translation>占最优的比例</translation>
    </message>
    <message>
        <source>Your hinge loss</source>
        <translation>你的合页损失</translation>
    </message>
    <message>
        <source>Your f at the probe</source>
        <translation>你的 f 在探针处的值</translation>
    </message>
    <message>
        <source>From the probe to your line</source>
        <translation>探针到你的直线的距离</translation>
    </message>
    <message>
        <source>f at the probe</source>
        <translation>探针处的 f</translation>
    </message>
    <message>
        <source>Size of all the shares</source>
        <translation>各项贡献的总大小</translation>
    </message>
    <message>
        <source>A tie at the probe</source>
        <translation>探针处平票</translation>
    </message>
    <message>
        <source>Wrong after the lift</source>
        <translation>升维后分错的点</translation>
    </message>
    <message>
        <source>Lifted so far</source>
        <translation>升维进度</translation>
    </message>
    <message>
        <source>The solver&apos;s step</source>
        <translation>求解器的步数</translation>
    </message>
    <message>
        <source>Length ‖β‖</source>
        <translation>长度 ‖β‖</translation>
    </message>
    <message>
        <source>Objective ½‖β‖²</source>
        <translation>目标 ½‖β‖²</translation>
    </message>
    <message>
        <source>The optimal value</source>
        <translation>最优值</translation>
    </message>
    <message>
        <source>The point&apos;s α</source>
        <translation>该点的 α</translation>
    </message>
    <message>
        <source>Points with α = 0</source>
        <translation>α = 0 的点</translation>
    </message>
    <message>
        <source>Points with 0 &lt; α &lt; C</source>
        <translation>0 &lt; α &lt; C 的点</translation>
    </message>
    <message>
        <source>Points with α = C</source>
        <translation>α = C 的点</translation>
    </message>
    <message>
        <source>Your α for the point</source>
        <translation>你给该点的 α</translation>
    </message>
    <message>
        <source>Your dual value</source>
        <translation>你的对偶值</translation>
    </message>
    <message>
        <source>Share of the optimum</source>
        <translation>占最优值的比例</translation>
    </message>
    <message>
        <source>Broken conditions</source>
        <translation>不满足的条件</translation>
    </message>
    <message>
        <source>K of the pair</source>
        <translation>这对点的 K</translation>
    </message>
    <message>
        <source>Leave-one-out bound</source>
        <translation>留一法上界</translation>
    </message>
    <message>
        <source>Leave-one-out error</source>
        <translation>留一法错误率</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>固定的拟合</translation>
    </message>
    <message>
        <source>Smallest eigenvalue</source>
        <translation>最小特征值</translation>
    </message>
    <message>
        <source>K has a negative eigenvalue</source>
        <translation>K 有负特征值</translation>
    </message>
    <message>
        <source>The kernel is typed</source>
        <translation>核函数由键入得到</translation>
    </message>
    <message>
        <source>Only a local optimum</source>
        <translation>只是局部最优解</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>已收敛</translation>
    </message>
    <message>
        <source>Probability at the probe</source>
        <translation>探针处的概率</translation>
    </message>
    <message>
        <source>f at a probability of 50%</source>
        <translation>概率为 50% 时的 f</translation>
    </message>
    <message>
        <source>Second class&apos;s weight over the first&apos;s</source>
        <translation>第二类与第一类的权重之比</translation>
    </message>
    <message>
        <source>Mistakes in the first class</source>
        <translation>第一类中的错分数</translation>
    </message>
    <message>
        <source>Mistakes in the second class</source>
        <translation>第二类中的错分数</translation>
    </message>
    <message>
        <source>The fit&apos;s ν</source>
        <translation>该拟合的 ν</translation>
    </message>
    <message>
        <source>Share of margin errors</source>
        <translation>间隔错误的比例</translation>
    </message>
    <message>
        <source>Share of support vectors</source>
        <translation>支持向量的比例</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>离群点</translation>
    </message>
    <message>
        <source>The perceptron&apos;s shuffle</source>
        <translation>感知机的打乱顺序</translation>
    </message>
    <message>
        <source>The perceptron has turned</source>
        <translation>感知机已转过</translation>
    </message>
    <message>
        <source>Neighbours k</source>
        <translation>近邻数 k</translation>
    </message>
    <message>
        <source>Agreement with the neighbours</source>
        <translation>与近邻法的一致率</translation>
    </message>
    <message>
        <source>Misclassified test points</source>
        <translation>误分类的测试点</translation>
    </message>
    <message>
        <source>Support vectors of the pair</source>
        <translation>这两类的支持向量</translation>
    </message>
    <message>
        <source>Your drawing is read as</source>
        <translation>你写的数字被识别为</translation>
    </message>
    <message>
        <source>Votes for the winner</source>
        <translation>获胜类别的票数</translation>
    </message>
    <message>
        <source>Click the points, or type their numbers, as in 1, 3.</source>
        <translation>请点击这些点，或输入它们的编号，如 1, 3。</translation>
    </message>
    <message>
        <source>Type numbers such as 0.5, −3/4 or 1/sqrt(2), with commas between them.</source>
        <translation>请输入 0.5、−3/4 或 1/sqrt(2) 这样的数，用逗号分隔。</translation>
    </message>
    <message>
        <source>That does not work out to a number.</source>
        <translation>这个式子算不出一个数。</translation>
    </message>
    <message>
        <source>This model cannot be fitted to so many points with so flexible a kernel.</source>
        <translation>点太多，核函数又太灵活，无法拟合此模型。</translation>
    </message>
    <message>
        <source>The kernel is undefined or too large at some of these points; look for a division by 0, the root or logarithm of a negative number, or a huge power.</source>
        <translation>核函数在某些点上无定义或过大；请检查是否有除以 0、对负数开方或取对数，或过高的幂。</translation>
    </message>
    <message>
        <source>This is not a kernel, because K(x, x′) differs from K(x′, x); make it symmetric.</source>
        <translation>这不是核函数，因为 K(x, x′) 与 K(x′, x) 不相等；请使它对称。</translation>
    </message>
    <message>
        <source>No hard margin exists: rows {first} and {second} are in the same place but in different classes.</source>
        <translation>不存在硬间隔：第 {first} 行与第 {second} 行位置相同，类别却不同。</translation>
    </message>
    <message>
        <source>The budget is too small: no fit exists with less total slack than {least:g}.</source>
        <translation>预算太小：不存在总松弛量小于 {least:g} 的拟合。</translation>
    </message>
    <message>
        <source>The budget is too small: no fit can be computed with less total slack than {least:g}.</source>
        <translation>预算太小：算不出总松弛量小于 {least:g} 的拟合。</translation>
    </message>
    <message>
        <source>K has a negative eigenvalue, so no feature space exists; change the kernel, or use a support vector machine with a soft margin and a cost C.</source>
        <translation>K 有负特征值，因此不存在特征空间；请更换核函数，或使用软间隔并设定代价 C 的支持向量机。</translation>
    </message>
    <message>
        <source>No ν works here: it must be at most {most:.4g}, and up to that no boundary beats β = 0; try another kernel.</source>
        <translation>这里没有可用的 ν：它至多为 {most:.4g}，而在此范围内没有边界优于 β = 0；请试试其他核函数。</translation>
    </message>
    <message>
        <source>No fit has this ν. On these points, with this kernel, ν must be above {least:g} and at most {most:g}.</source>
        <translation>没有拟合具有这个 ν。对这些点和这个核函数，ν 必须大于 {least:g} 且至多为 {most:g}。</translation>
    </message>
    <message>
        <source>The formula must be at most {limit} characters long.</source>
        <translation>公式最多只能有 {limit} 个字符。</translation>
    </message>
    <message>
        <source>The formula ends too soon.</source>
        <translation>公式不完整。</translation>
    </message>
    <message>
        <source>The formula is more than {limit} steps deep.</source>
        <translation>公式的嵌套超过了 {limit} 层。</translation>
    </message>
    <message>
        <source>A number in the formula is too large.</source>
        <translation>公式中有一个数过大。</translation>
    </message>
    <message>
        <source>Give {name} exactly {count} in its brackets.</source>
        <translation>{name} 的括号中必须恰好有 {count} 项。</translation>
    </message>
    <message>
        <source>“{word}” at character {place} is not understood.</source>
        <translation>无法理解第 {place} 个字符处的“{word}”。</translation>
    </message>
    <message>
        <source>Every point is in one class ({name}), and a fit needs two.</source>
        <translation>所有点都属于同一类别（{name}），而拟合需要两个类别。</translation>
    </message>
    <message>
        <source>The kernel&apos;s values are too large to compute with; standardise the data.</source>
        <translation>核函数的值过大，无法计算；请将数据标准化。</translation>
    </message>
    <message>
        <source>γ</source>
        <translation>γ</translation>
    </message>
    <message>
        <source>curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>How quickly a support vector&apos;s influence fades with distance</source>
        <translation>支持向量的影响随距离衰减的快慢</translation>
    </message>
    <message>
        <source>long reach</source>
        <translation>作用范围大</translation>
    </message>
    <message>
        <source>short reach</source>
        <translation>作用范围小</translation>
    </message>
    <message>
        <source>change γ</source>
        <translation>调整 γ</translation>
    </message>
    <message>
        <source>radial</source>
        <translation>高斯核（RBF）</translation>
    </message>
    <message>
        <source>Each support vector affects only its neighbourhood</source>
        <translation>每个支持向量只影响其邻近区域</translation>
    </message>
    <message>
        <source>Laplace</source>
        <translation>拉普拉斯</translation>
    </message>
    <message>
        <source>Like the radial kernel, but with a sharp peak and a longer tail</source>
        <translation>与高斯核相似，但峰更尖、尾更长</translation>
    </message>
    <message>
        <source>polynomial</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>A boundary that is a polynomial curve</source>
        <translation>边界是多项式曲线</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>The highest power in the polynomial</source>
        <translation>多项式的最高次幂</translation>
    </message>
    <message>
        <source>Scales the dot product; the book&apos;s is 1</source>
        <translation>内积的缩放系数；教材中取 1</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常数项</translation>
    </message>
    <message>
        <source>The book&apos;s is 1, and most libraries default to 0</source>
        <translation>教材中取 1，多数软件库默认为 0</translation>
    </message>
    <message>
        <source>degree {degree}</source>
        <translation>次数 {degree}</translation>
    </message>
    <message>
        <source>polynomial of degree {degree}</source>
        <translation>次数为 {degree} 的多项式</translation>
    </message>
    <message>
        <source>lower the degree</source>
        <translation>降低次数</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>A straight boundary, unless the Kernel tab adds features</source>
        <translation>边界是直线，除非在“核函数”选项卡中添加了特征</translation>
    </message>
    <message>
        <source>line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>hyperplane</source>
        <translation>超平面</translation>
    </message>
    <message>
        <source>linear, on {count} chosen features</source>
        <translation>线性，使用 {count} 个所选特征</translation>
    </message>
    <message>
        <source>boundary made of these features</source>
        <translation>由这些特征构成的边界</translation>
    </message>
    <message>
        <source>The γ in the kernel&apos;s formula</source>
        <translation>核函数公式中的 γ</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation>S 形</translation>
    </message>
    <message>
        <source>Borrowed from neural networks, and often not a true kernel</source>
        <translation>源自神经网络，常常不是真正的核函数</translation>
    </message>
    <message>
        <source>Added inside tanh; a negative one often works best</source>
        <translation>加在 tanh 里面；取负值往往效果最好</translation>
    </message>
    <message>
        <source>your formula</source>
        <translation>你的公式</translation>
    </message>
    <message>
        <source>Type a kernel of your own</source>
        <translation>键入你自己的核函数</translation>
    </message>
    <message>
        <source>x1, x2, z1 and z2 need exactly two features, not {count}; use dot and dist.</source>
        <translation>x1、x2、z1 和 z2 需要恰好两个特征，而不是 {count} 个；请使用 dot 和 dist。</translation>
    </message>
    <message>
        <source>support vector classifier</source>
        <translation>支持向量分类器</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>Each point pays a loss that depends on y·f(x). Hinge loss is exactly zero beyond 1, so those points do not pull on the boundary.</source>
        <translation>每个点的损失取决于 y·f(x)。超过 1 后合页损失恰为零，所以这些点不会牵动边界。</translation>
    </message>
    <message>
        <source>logistic regression</source>
        <translation>逻辑回归</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>逻辑回归</translation>
    </message>
    <message>
        <source>Each point pays a loss that depends on y·f(x). Logistic loss is never quite zero, so every point pulls on the boundary.</source>
        <translation>每个点的损失取决于 y·f(x)。逻辑损失永不为零，所以每个点都会牵动边界。</translation>
    </message>
    <message>
        <source>LDA</source>
        <translation>LDA</translation>
    </message>
    <message>
        <source>LDA minimises none of these losses. It uses the classes&apos; means and spread, so even a far point moves it.</source>
        <translation>LDA 不最小化其中任何一种损失。它依据各类的均值和离散度，所以远处的点也会使它移动。</translation>
    </message>
    <message>
        <source>perceptron</source>
        <translation>感知机</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>感知机</translation>
    </message>
    <message>
        <source>The perceptron corrects one mistake at a time, and stops at the first line that makes none, however narrow its margin.</source>
        <translation>感知机每次纠正一个错误，一遇到不出错的直线就停下，无论其间隔多窄。</translation>
    </message>
    <message>
        <source>k nearest neighbours</source>
        <translation>k 近邻</translation>
    </message>
    <message>
        <source>kNN</source>
        <translation>kNN</translation>
    </message>
    <message>
        <source>Nearest neighbours minimise no loss. The k closest points simply vote.</source>
        <translation>近邻法不最小化任何损失，只是由最近的 k 个点投票。</translation>
    </message>
    <message>
        <source>support vector regression</source>
        <translation>支持向量回归</translation>
    </message>
    <message>
        <source>SVR</source>
        <translation>SVR</translation>
    </message>
    <message>
        <source>Each point pays a loss that depends on its residual. Within ε the loss is zero, so those points do not pull on the curve.</source>
        <translation>每个点的损失取决于其残差。在 ε 以内损失为零，所以这些点不会牵动曲线。</translation>
    </message>
    <message>
        <source>least squares</source>
        <translation>最小二乘</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>最小二乘</translation>
    </message>
    <message>
        <source>one-class SVM</source>
        <translation>单类 SVM</translation>
    </message>
    <message>
        <source>One class</source>
        <translation>单类</translation>
    </message>
    <message>
        <source>Only an outlier pays a loss, which is how far its f(x) is below 0.</source>
        <translation>只有离群点有损失，即其 f(x) 低于 0 的量。</translation>
    </message>
    <message>
        <source>The features are too large to compute with; standardise the data.</source>
        <translation>特征的取值过大，无法计算；请将数据标准化。</translation>
    </message>
    <message>
        <source>LDA cannot be fitted, because each class has only one point and so no spread; add more points.</source>
        <translation>无法拟合 LDA：每个类别只有一个点，没有离散度；请多添加一些点。</translation>
    </message>
    <message>
        <source>LDA cannot be fitted, because its covariance is singular: {features} features need at least {needed} points, and there are {count}.</source>
        <translation>协方差矩阵奇异，无法拟合 LDA：{features} 个特征至少需要 {needed} 个点，现在只有 {count} 个。</translation>
    </message>
    <message>
        <source>LDA cannot be fitted, because its covariance is singular: in some direction, no class has a spread that can be measured; move a point, drop a feature or standardise.</source>
        <translation>协方差矩阵奇异，无法拟合 LDA：在某个方向上，各类别都没有可测的离散度；请移动一个点、去掉一个特征或进行标准化。</translation>
    </message>
    <message>
        <source>The kernel has no finite value at some of these points.</source>
        <translation>核函数在某些点上没有有限的值。</translation>
    </message>
    <message>
        <source>X is too far from the training points for f to be computed.</source>
        <translation>X 离训练点太远，无法计算 f。</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>There are only {size} points, so k cannot be {count}.</source>
        <translation>只有 {size} 个点，因此 k 不能为 {count}。</translation>
    </message>
    <message>
        <source>With ν = 1 every point is an outlier; choose a ν between 0 and 1.</source>
        <translation>ν = 1 时每个点都是离群点；请选择 0 与 1 之间的 ν。</translation>
    </message>
    <message>
        <source>No hard margin exists: no {shape} separates the two classes.</source>
        <translation>不存在硬间隔：没有{shape}能分开这两个类别。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>share of outliers</source>
        <translation>离群点的比例</translation>
    </message>
    <message>
        <source>With y = +1: {positive}.
With y = −1: {negative}.</source>
        <translation>y = +1 的点：{positive}。
y = −1 的点：{negative}。</translation>
    </message>
    <message>
        <source>The maximal margin classifier is f(x) = {line}.</source>
        <translation>最大间隔分类器为 f(x) = {line}。</translation>
    </message>
    <message>
        <source>Scale f so that y·f = 1 at the support vectors.</source>
        <translation>取 f 的比例，使支持向量处 y·f = 1。</translation>
    </message>
    <message>
        <source>Find the maximal margin classifier.</source>
        <translation>求最大间隔分类器。</translation>
    </message>
    <message>
        <source>Guess the support vectors from the picture, and solve f(x) = y for them.</source>
        <translation>先从图上猜出支持向量，再对它们解 f(x) = y。</translation>
    </message>
    <message>
        <source>Solve the dual for a hard margin, and recover f from α.</source>
        <translation>求解硬间隔的对偶问题，并由 α 求出 f。</translation>
    </message>
    <message>
        <source>Use Σαy = 0 to remove one α, and maximise over the others. If one comes out negative, set it to 0 and maximise again. Then β = Σαyx.</source>
        <translation>用 Σαy = 0 消去一个 α，再对其余的求最大值。若某个为负，就令它为 0 重新求。然后 β = Σαyx。</translation>
    </message>
    <message>
        <source>Point {number} is removed.</source>
        <translation>现删除点 {number}。</translation>
    </message>
    <message>
        <source>Point {number} moves to {place}.</source>
        <translation>现将点 {number} 移到 {place}。</translation>
    </message>
    <message>
        <source>Point {number} is added at {place}, with y = {label}.</source>
        <translation>现在 {place} 处增加点 {number}，其 y = {label}。</translation>
    </message>
    <message>
        <source>Find the classifier now.</source>
        <translation>求此时的分类器。</translation>
    </message>
    <message>
        <source>Nothing changes unless a support vector goes, or a point enters the margin.</source>
        <translation>除非失去支持向量或有点进入间隔，否则分类器不变。</translation>
    </message>
    <message>
        <source>That is a count. Divide it by all the points.</source>
        <translation>这是个数，还要除以点的总数。</translation>
    </message>
    <message>
        <source>Bound the leave-one-out error rate, without fitting again.</source>
        <translation>不重新训练，给出留一法错误率的上界。</translation>
    </message>
    <message>
        <source>Leaving out a point that is not a support vector changes nothing.</source>
        <translation>留出一个非支持向量的点，分类器不变。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多为</translation>
    </message>
    <message>
        <source>Margin, to each side</source>
        <translation>间隔（单侧）</translation>
    </message>
    <message>
        <source>The old α still meets every condition, so nothing changes.</source>
        <translation>原来的 α 仍满足所有条件，所以分类器不变。</translation>
    </message>
    <message>
        <source>The old classifier is no longer the optimum, so solve again.</source>
        <translation>原来的分类器不再最优，需要重新求解。</translation>
    </message>
    <message>
        <source>The support vectors have y·f = 1: they are points {points}. Leaving out any other point leaves f as it is, and f classifies that point rightly. So only a support vector can be an error, and the error rate is at most {support}/{count}.</source>
        <translation>支持向量满足 y·f = 1，即点 {points}。留出其他任何一点，f 都不变，且能把该点分对。所以只有支持向量可能出错，错误率至多为 {support}/{count}。</translation>
    </message>
    <message>
        <source>Point 1 is x = {first}, and point 2 is z = {second}.</source>
        <translation>点 1 为 x = {first}，点 2 为 z = {second}。</translation>
    </message>
    <message>
        <source>A sum of kernels with positive weights is a kernel, and so is a positive constant.</source>
        <translation>核函数的正系数之和仍是核函数，正常数也是核函数。</translation>
    </message>
    <message>
        <source>A product or a whole power of kernels is a kernel.</source>
        <translation>核函数的乘积或正整数次幂仍是核函数。</translation>
    </message>
    <message>
        <source>That is the radial kernel.</source>
        <translation>这是高斯核（RBF）。</translation>
    </message>
    <message>
        <source>That is g(x)·g(z), the product of a single feature g.</source>
        <translation>这是 g(x)·g(z)，即单个特征 g 的乘积。</translation>
    </message>
    <message>
        <source>That has still to be squared.</source>
        <translation>还需要平方。</translation>
    </message>
    <message>
        <source>The kernel K(x, z) = {kernel} has the features φ(x) = ({names}).</source>
        <translation>核函数 K(x, z) = {kernel} 的特征为 φ(x) = ({names})。</translation>
    </message>
    <message>
        <source>Find K(x, z) both ways: from the features, and without them.</source>
        <translation>用两种方法求 K(x, z)：通过特征，以及不通过特征。</translation>
    </message>
    <message>
        <source>Type √2 as sqrt(2). The dot product of your two lists must equal K.</source>
        <translation>√2 可输入为 sqrt(2)。两组数的内积应等于 K。</translation>
    </message>
    <message>
        <source>Which function is not a kernel? These two points can prove it.</source>
        <translation>哪个函数不是核函数？用这两个点就能证明。</translation>
    </message>
    <message>
        <source>A kernel&apos;s matrix for two points never has a negative determinant.</source>
        <translation>核函数在两个点上的矩阵，行列式不会为负。</translation>
    </message>
    <message>
        <source>The picture shows a fit with the radial kernel. Its margins are dashed.</source>
        <translation>图中是一个高斯核模型，虚线为间隔边界。</translation>
    </message>
    <message>
        <source>Which cost C and which γ gave it?</source>
        <translation>它用的是哪个代价 C 和哪个 γ？</translation>
    </message>
    <message>
        <source>The margins tell you about C, and the size of the bends about γ.</source>
        <translation>由间隔边界判断 C，由弯曲的大小判断 γ。</translation>
    </message>
    <message>
        <source>No margin is in sight. C is so small that, with every α capped, f never reaches ±1.</source>
        <translation>图中看不到间隔边界。C 很小，每个 α 都达到上限，f 仍到不了 ±1。</translation>
    </message>
    <message>
        <source>The margins pass through points. Only a large C lets α grow enough for that.</source>
        <translation>间隔边界穿过了一些点。只有 C 较大，α 才能大到这个程度。</translation>
    </message>
    <message>
        <source>The curves bend slowly. Each point reaches far, so γ is small.</source>
        <translation>曲线弯曲得很平缓。每个点的影响范围很大，所以 γ 较小。</translation>
    </message>
    <message>
        <source>The curves bend round single points. Each reaches only nearby, so γ is large.</source>
        <translation>曲线绕着单个点弯曲。每个点只影响附近，所以 γ 较大。</translation>
    </message>
    <message>
        <source>Their dot product is {terms} = {value}. Without them, ⟨x, z⟩ = {dot}, and so K = ({inside})² = {value}. The kernel gives the same number with less work.</source>
        <translation>它们的内积为 {terms} = {value}。不通过特征时，⟨x, z⟩ = {dot}，所以 K = ({inside})² = {value}。核函数用更少的计算得到同一个数。</translation>
    </message>
    <message>
        <source>For {formula}, K(x, x) = {first}, K(x, z) = {across} and K(z, z) = {second}. That matrix has the determinant {determinant}, and so a negative eigenvalue, which no matrix of dot products has.</source>
        <translation>对于 {formula}，K(x, x) = {first}，K(x, z) = {across}，K(z, z) = {second}。该矩阵的行列式为 {determinant}，因而有负特征值，而内积矩阵不会有负特征值。</translation>
    </message>
    <message>
        <source>Solution {number}: {title}</source>
        <translation>第 {number} 题解答：{title}</translation>
    </message>
    <message>
        <source>Practice sheet {seed}</source>
        <translation>练习卷 {seed}</translation>
    </message>
    <message>
        <source>Outside the margin</source>
        <translation>在间隔之外</translation>
    </message>
    <message>
        <source>On the margin</source>
        <translation>在间隔边界上</translation>
    </message>
    <message>
        <source>With slack</source>
        <translation>有松弛量</translation>
    </message>
    <message>
        <source>With cost C = {cost}, the dual&apos;s solution is α = {alpha}.</source>
        <translation>代价 C = {cost} 时，对偶问题的解为 α = {alpha}。</translation>
    </message>
    <message>
        <source>Say where each point lies.</source>
        <translation>指出每个点所处的位置。</translation>
    </message>
    <message>
        <source>With cost C = {cost}, the optimum is f(x) = {line}.</source>
        <translation>代价 C = {cost} 时，最优解为 f(x) = {line}。</translation>
    </message>
    <message>
        <source>Say what each point&apos;s α must be. None is a borderline case.</source>
        <translation>指出每个点的 α 属于哪种情形。本题没有临界情形。</translation>
    </message>
    <message>
        <source>α is 0 where y·f is above 1, and C where y·f is below 1.</source>
        <translation>y·f 大于 1 时 α 为 0，y·f 小于 1 时 α 为 C。</translation>
    </message>
    <message>
        <source>That is C times the slack. Leave out the cost.</source>
        <translation>这是 C 乘以松弛量。不要乘代价。</translation>
    </message>
    <message>
        <source>The objective has only half of ‖β‖².</source>
        <translation>目标函数中只有 ‖β‖² 的一半。</translation>
    </message>
    <message>
        <source>Someone proposes f(x) = {line}. The cost is C = {cost}.</source>
        <translation>有人提出 f(x) = {line}。代价为 C = {cost}。</translation>
    </message>
    <message>
        <source>Find the slacks, the budget that they use, and the objective.</source>
        <translation>求各点的松弛量、它们用掉的预算，以及目标函数值。</translation>
    </message>
    <message>
        <source>Each slack is the hinge loss, εᵢ = max(0, 1 − y·f).</source>
        <translation>每个松弛量就是合页损失 εᵢ = max(0, 1 − y·f)。</translation>
    </message>
    <message>
        <source>By the KKT conditions, α = 0 where y·f &gt; 1, and α = C where y·f &lt; 1. An α between the two puts its point on the margin, where y·f = 1. Here β = Σαyx = {coef}, and β₀ = {intercept}.</source>
        <translation>由 KKT 条件，y·f &gt; 1 时 α = 0，y·f &lt; 1 时 α = C。α 介于两者之间的点在间隔边界上，即 y·f = 1。这里 β = Σαyx = {coef}，β₀ = {intercept}。</translation>
    </message>
    <message>
        <source>Each slack is max(0, 1 − y·f), and they add up to {total}. Since ‖β‖² = {norm}, the objective is {half} + {cost} × {total} = {objective}.</source>
        <translation>每个松弛量为 max(0, 1 − y·f)，总和为 {total}。由于 ‖β‖² = {norm}，目标函数值为 {half} + {cost} × {total} = {objective}。</translation>
    </message>
    <message>
        <source>Many separating lines</source>
        <translation>众多分离直线</translation>
    </message>
    <message>
        <source>Each grey line separates the classes. Drag yours to the widest margin, then Reveal.</source>
        <translation>每条灰线都能分开两类。把你的直线拖到间隔最宽处，再点“揭晓”。</translation>
    </message>
    <message>
        <source>The maximal margin</source>
        <translation>最大间隔</translation>
    </message>
    <message>
        <source>The best line halves the shortest segment between the hulls. Only ringed points matter.</source>
        <translation>最优直线平分两个凸包之间的最短线段。只有带圈的点起作用。</translation>
    </message>
    <message>
        <source>An outlier swings the line</source>
        <translation>离群点让直线偏转</translation>
    </message>
    <message>
        <source>The pinned fit lacks only the highlighted point. Drag it, then choose a soft margin.</source>
        <translation>固定的拟合只少了高亮的那个点。拖动它，再改用软间隔。</translation>
    </message>
    <message>
        <source>Overlapping classes</source>
        <translation>类别重叠</translation>
    </message>
    <message>
        <source>The hulls meet, so no line separates the classes: there is no hard margin. Choose Soft.</source>
        <translation>两个凸包相交，没有直线能分开两类，因此不存在硬间隔。请选择“软间隔”。</translation>
    </message>
    <message>
        <source>Four budgets</source>
        <translation>四种预算</translation>
    </message>
    <message>
        <source>The more slack is allowed, the wider the margin. Drag a point in any pane.</source>
        <translation>允许的松弛越多，间隔越宽。可在任一窗格中拖动点。</translation>
    </message>
    <message>
        <source>A far point, and three models</source>
        <translation>一个远点与三个模型</translation>
    </message>
    <message>
        <source>Drag the highlighted point to the bottom right corner, and see which boundaries move.</source>
        <translation>把高亮的点拖到右下角，看看哪些边界会移动。</translation>
    </message>
    <message>
        <source>Rings against a line</source>
        <translation>圆环与直线</translation>
    </message>
    <message>
        <source>No line parts a ring from its middle. Tick X₁² and X₂² on the right.</source>
        <translation>直线分不开圆环和它的中心。请在右侧勾选 X₁² 和 X₂²。</translation>
    </message>
    <message>
        <source>Rings against two kernels</source>
        <translation>圆环与两种核函数</translation>
    </message>
    <message>
        <source>The radial kernel, with a polynomial of degree 2 pinned beside it.</source>
        <translation>当前是高斯核，另固定了一个 2 次多项式核作对照。</translation>
    </message>
    <message>
        <source>The Heart study</source>
        <translation>心脏病数据研究</translation>
    </message>
    <message>
        <source>297 patients: 207 to train and 90 to test. The book&apos;s split is not published, so this is another. Press Another split, and watch the ranking.</source>
        <translation>297 名患者：207 名用于训练，90 名用于测试。书中的划分没有公开，这里用的是另一种。点“重新划分”，观察排名的变化。</translation>
    </message>
    <message>
        <source>The two losses</source>
        <translation>两种损失</translation>
    </message>
    <message>
        <source>Hinge and logistic loss are alike, and so are their fits. Only the hinge reaches zero.</source>
        <translation>合页损失与逻辑损失相似，拟合结果也相似。只有合页损失能降到零。</translation>
    </message>
    <message>
        <source>Three classes</source>
        <translation>三个类别</translation>
    </message>
    <message>
        <source>Each pair of classes has a vote. Probe the striped tie, then try one-versus-all.</source>
        <translation>每对类别各投一票。用探针查看带条纹的平票区域，再试试一对其余。</translation>
    </message>
    <message>
        <source>The regression tube</source>
        <translation>回归的 ε-间隔带</translation>
    </message>
    <message>
        <source>Points inside the tube cost nothing. The outliers pull least squares much further.</source>
        <translation>ε-间隔带内的点没有损失。离群点对最小二乘的影响要大得多。</translation>
    </message>
    <message>
        <source>Logistic regression that bends</source>
        <translation>会弯曲的逻辑回归</translation>
    </message>
    <message>
        <source>A linear model, given squares and a product as extra features.</source>
        <translation>仍是线性模型，只是增加了平方项和乘积项作为特征。</translation>
    </message>
    <message>
        <source>Three points, by hand</source>
        <translation>手算三个点</translation>
    </message>
    <message>
        <source>Drag α on the map until no condition is broken. Then choose Soft, and lower C.</source>
        <translation>在等高线图上拖动 α，直到所有条件都满足。再选择软间隔，并调低 C。</translation>
    </message>
    <message>
        <source>Forces on the margin</source>
        <translation>间隔上的力</translation>
    </message>
    <message>
        <source>Each support vector pushes on the margin with a force α. Drag one: they balance.</source>
        <translation>每个支持向量以大小为 α 的力推着间隔。拖动一个试试：这些力总是平衡的。</translation>
    </message>
    <message>
        <source>XOR, worked out</source>
        <translation>异或问题详解</translation>
    </message>
    <message>
        <source>No line parts these four points, but a kernel of degree 2 does. Follow the working.</source>
        <translation>没有直线能分开这四个点，二次核却可以。请看求解过程。</translation>
    </message>
    <message>
        <source>There are too few points to set any aside; add some more.</source>
        <translation>点太少，无法留出测试点；请再添加一些。</translation>
    </message>
    <message>
        <source>A split of these {total:,} rows can train on {fewest:,} to {most:,} of them, not {rows:,}.</source>
        <translation>划分这 {total:,} 行时，训练行数可以是 {fewest:,} 到 {most:,}，不能是 {rows:,}。</translation>
    </message>
    <message>
        <source>A fresh test sample needs a generated shape; choose one under Data.</source>
        <translation>只有生成的形状才能抽取新的测试样本；请在“数据”中选择一种。</translation>
    </message>
    <message>
        <source>No row of {name} has both its target and all its features.</source>
        <translation>{name} 中没有哪一行同时具有目标变量和全部特征。</translation>
    </message>
    <message>
        <source>{where} must be text of at most {most} letters</source>
        <translation>{where} 必须是不超过 {most} 个字符的文本</translation>
    </message>
    <message>
        <source>{where} needs a number from {low:g} to {high:g}</source>
        <translation>{where} 必须是 {low:g} 到 {high:g} 之间的数</translation>
    </message>
    <message>
        <source>{where} needs a whole number from {low} to {high}</source>
        <translation>{where} 必须是 {low} 到 {high} 之间的整数</translation>
    </message>
    <message>
        <source>{where} must be one of {choices}</source>
        <translation>{where} 必须是 {choices} 之一</translation>
    </message>
    <message>
        <source>{where} must be a list of {count} items</source>
        <translation>{where} 必须是含 {count} 项的列表</translation>
    </message>
    <message>
        <source>{where} must be a list of {least} to {most:,} items</source>
        <translation>{where} 必须是含 {least} 到 {most:,} 项的列表</translation>
    </message>
    <message>
        <source>{where} must be a list of at most {most:,} items</source>
        <translation>{where} 必须是至多含 {most:,} 项的列表</translation>
    </message>
    <message>
        <source>{where} must be a formula in dot, dist and gamma</source>
        <translation>{where} 必须是关于 dot、dist 和 gamma 的公式</translation>
    </message>
    <message>
        <source>Write it with X1, X2, numbers and + − * / ^, as in 1 + 3 X1 − X2 = 0.</source>
        <translation>请用 X1、X2、数字和 + − * / ^ 书写，例如 1 + 3 X1 − X2 = 0。</translation>
    </message>
    <message>
        <source>The comma in {number} could mark decimals or thousands; use a point or none.</source>
        <translation>{number} 中的逗号既可能是小数点，也可能是千位分隔符；请改用“.”或去掉它。</translation>
    </message>
    <message>
        <source>That is not an equation.</source>
        <translation>这不是方程。</translation>
    </message>
    <message>
        <source>With no X₁ or X₂ in it, f is constant and has no boundary.</source>
        <translation>式中没有 X₁ 或 X₂，f 是常数，没有边界。</translation>
    </message>
    <message>
        <source>Each coefficient must be within ±{limit:g}.</source>
        <translation>每个系数都必须在 ±{limit:g} 以内。</translation>
    </message>
    <message>
        <source>Only a number can go inside {name}.</source>
        <translation>{name} 里面只能是数。</translation>
    </message>
    <message>
        <source>It can only be divided by a number other than 0.</source>
        <translation>只能除以非零的数。</translation>
    </message>
    <message>
        <source>The highest power is 2.</source>
        <translation>最高次数为 2。</translation>
    </message>
    <message>
        <source>{where} must be {width} coordinates, a class and a number</source>
        <translation>{where} 必须包含 {width} 个坐标、一个类别和一个编号</translation>
    </message>
    <message>
        <source>two of its points have the same number</source>
        <translation>有两个点编号相同</translation>
    </message>
    <message>
        <source>{where} needs {width} numbers from -1e+30 to 1e+30</source>
        <translation>{where} 需要 {width} 个介于 -1e+30 与 1e+30 之间的数</translation>
    </message>
    <message>
        <source>it is damaged or of another kind, as line {line} is not valid JSON</source>
        <translation>第 {line} 行不是有效的 JSON，文件已损坏或类型不对</translation>
    </message>
    <message>
        <source>Cannot open {name}: {cause}.</source>
        <translation>无法打开 {name}：{cause}。</translation>
    </message>
    <message>
        <source>it is not an svmgui scene</source>
        <translation>不是 svmgui 场景</translation>
    </message>
    <message>
        <source>{where} is constant</source>
        <translation>{where} 是常数</translation>
    </message>
    <message>
        <source>it has a recipe, but not two features</source>
        <translation>含有 recipe，但特征不是两个</translation>
    </message>
    <message>
        <source>a training point and a test point have the same number</source>
        <translation>有训练点与测试点编号相同</translation>
    </message>
    <message>
        <source>two of its classes have the same name</source>
        <translation>有两个类别同名</translation>
    </message>
    <message>
        <source>each of {where} must have a degree from 1 to {limit}</source>
        <translation>{where} 中每一项的次数必须在 1 到 {limit} 之间</translation>
    </message>
    <message>
        <source>settings.terms needs exactly two features</source>
        <translation>settings.terms 要求恰好有两个特征</translation>
    </message>
    <message>
        <source>regression needs a feature beside its target</source>
        <translation>回归除目标变量外还需要一个特征</translation>
    </message>
    <message>
        <source>settings.only must be empty or name what is on show, of over two features</source>
        <translation>settings.only 仅用于特征多于两个的情形，且必须为空或列出所显示的特征</translation>
    </message>
    <message>
        <source>{where} has a model for another task</source>
        <translation>{where} 的模型属于另一种任务</translation>
    </message>
    <message>
        <source>it has a scaling.shift or scaling.scale, but scaling.standardised is false</source>
        <translation>设置了 scaling.shift 或 scaling.scale，但 scaling.standardised 为 false</translation>
    </message>
    <message>
        <source>{where} is only for more than two features</source>
        <translation>{where} 仅用于特征多于两个的情形</translation>
    </message>
    <message>
        <source>{where} has no points</source>
        <translation>{where} 中没有点</translation>
    </message>
    <message>
        <source>{where} is incomplete or of the wrong kind</source>
        <translation>{where} 不完整或类型不对</translation>
    </message>
    <message>
        <source>{where} is missing</source>
        <translation>缺少 {where}</translation>
    </message>
    <message>
        <source>{where} must be true or false</source>
        <translation>{where} 必须是 true 或 false</translation>
    </message>
    <message>
        <source>{where} must be text</source>
        <translation>{where} 必须是文本</translation>
    </message>
    <message>
        <source>{where} needs a number</source>
        <translation>{where} 必须是数字</translation>
    </message>
    <message>
        <source>{where} must be an object</source>
        <translation>{where} 必须是对象</translation>
    </message>
    <message>
        <source>{where} must be a list</source>
        <translation>{where} 必须是列表</translation>
    </message>
    <message>
        <source>a newer svmgui saved it (format {version}, and this one reads up to {newest}), so update the app</source>
        <translation>文件由更新版本的 svmgui 保存（格式 {version}，本版本最高支持 {newest}），请更新应用</translation>
    </message>
    <message>
        <source>it has an unknown key, {key}</source>
        <translation>含有未知的键 {key}</translation>
    </message>
    <message>
        <source>The solid line is the soft fit. Its margin is wider only because it lets points in.</source>
        <translation>实线是软间隔拟合。它的间隔更宽，只是因为允许点进入间隔。</translation>
    </message>
    <message>
        <source>No line separates these classes, so there is no widest margin.</source>
        <translation>没有直线能分开这两类，因此不存在最大间隔。</translation>
    </message>
    <message>
        <source>Yours does not separate them. The maximal margin is {best}.</source>
        <translation>你的直线没有分开两类。最大间隔是 {best}。</translation>
    </message>
    <message>
        <source>Your margin is {share}% of the best, the maximal margin {best}.</source>
        <translation>你的间隔是最大间隔 {best} 的 {share}%。</translation>
    </message>
    <message>
        <source>At this C, your hinge loss + penalty is {mine}; the least is {least}.</source>
        <translation>在当前 C 下，你的合页损失 + 惩罚项为 {mine}；最小值为 {least}。</translation>
    </message>
    <message>
        <source>You misclassify {yours}, and the fit {fitted}.</source>
        <translation>你误分类了 {yours} 个点，拟合误分类了 {fitted} 个。</translation>
    </message>
    <message>
        <source>Probabilities need at least two points of each class.</source>
        <translation>计算概率需要每类至少有两个点。</translation>
    </message>
    <message>
        <source>{model} gives no probabilities.</source>
        <translation>{model}不给出概率。</translation>
    </message>
    <message>
        <source>Probabilities are only given for two classes.</source>
        <translation>只有两类时才给出概率。</translation>
    </message>
    <message>
        <source>{model} has no dual here. Choose the SVM, logistic regression or support vector regression to see one.</source>
        <translation>这里没有{model}的对偶问题。请选择 SVM、逻辑回归或支持向量回归。</translation>
    </message>
    <message>
        <source>With so large a budget every α stays 0, and there is nothing to solve.</source>
        <translation>预算过大，每个 α 都保持为 0，无需求解。</translation>
    </message>
    <message>
        <source>K has the negative eigenvalue {value}. No squared length is negative, so no feature space exists.</source>
        <translation>K 有负特征值 {value}。长度的平方不可能为负，因此不存在特征空间。</translation>
    </message>
    <message>
        <source>No eigenvalue is negative, and for this kernel none can be.</source>
        <translation>没有负特征值，而且这个核函数不可能有。</translation>
    </message>
    <message>
        <source>No eigenvalue is negative here. That is no proof: other points may fail.</source>
        <translation>这里没有负特征值。但这不是证明：换一些点仍可能出现。</translation>
    </message>
    <message>
        <source>K is taken on a sample of {count:,} points.</source>
        <translation>K 取自 {count:,} 个点的样本。</translation>
    </message>
    <message>
        <source>There are no points yet.</source>
        <translation>还没有点。</translation>
    </message>
    <message>
        <source>Fold {number} of {count} has no fit.</source>
        <translation>第 {number} 折（共 {count} 折）无法拟合。</translation>
    </message>
    <message>
        <source>Cross-validation takes 2 to {limit:,} folds, not {count}.</source>
        <translation>交叉验证的折数应在 2 到 {limit:,} 之间，不能是 {count}。</translation>
    </message>
    <message>
        <source>{count} folds need {count} points, and there are {size}.</source>
        <translation>{count} 折需要 {count} 个点，现在只有 {size} 个。</translation>
    </message>
    <message>
        <source>Cross-validation needs points of two classes.</source>
        <translation>交叉验证需要两个类别的点。</translation>
    </message>
    <message>
        <source>Class “{name}” has only 1 point, and {count} folds need {count} of each class; add points to it.</source>
        <translation>类别“{name}”只有 1 个点，而 {count} 折要求每类至少有 {count} 个；请为它添加点。</translation>
    </message>
    <message>
        <source>Class “{name}” has only {size} points, and {count} folds need {count} of each class; use {size} folds or add points.</source>
        <translation>类别“{name}”只有 {size} 个点，而 {count} 折要求每类至少有 {count} 个；请改用 {size} 折或添加点。</translation>
    </message>
    <message>
        <source>This page needs images. Choose Digits in the Data menu.</source>
        <translation>此页需要图像数据。请在“数据”菜单中选择“手写数字”。</translation>
    </message>
    <message>
        <source>This page needs a model that predicts classes.</source>
        <translation>此页需要一个预测类别的模型。</translation>
    </message>
    <message>
        <source>Only a linear fit has a weight for each pixel. Choose Linear.</source>
        <translation>只有线性拟合才给每个像素一个权重。请选择“线性”。</translation>
    </message>
    <message>
        <source>{model} uses no kernel. Choose another model to see its matrix.</source>
        <translation>{model} 不使用核函数。请选择其他模型来查看核矩阵。</translation>
    </message>
    <message>
        <source>Leave-one-out takes at most {most} points.</source>
        <translation>留一法最多处理 {most} 个点。</translation>
    </message>
    <message>
        <source>The lift needs two features.</source>
        <translation>升维需要两个特征。</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>It has no fit.</source>
        <translation>没有拟合结果。</translation>
    </message>
    <message>
        <source>You can be the solver of the support vector classifier only.</source>
        <translation>只有支持向量分类器可以亲手求解。</translation>
    </message>
    <message>
        <source>You can set α by hand for up to {most} points, and there are {count:,}.</source>
        <translation>最多可为 {most} 个点手动设置 α，现在有 {count:,} 个。</translation>
    </message>
    <message>
        <source>This view needs points of two classes.</source>
        <translation>此视图需要两个类别的点。</translation>
    </message>
    <message>
        <source>Resampling needs at least three points.</source>
        <translation>重抽样至少需要三个点。</translation>
    </message>
    <message>
        <source>Resampling needs at least three points in two classes.</source>
        <translation>重抽样至少需要三个点，且分属两个类别。</translation>
    </message>
    <message>
        <source>The score surface needs two features.</source>
        <translation>得分曲面需要两个特征。</translation>
    </message>
    <message>
        <source>SMO solves the support vector classifier. Choose that model to watch it.</source>
        <translation>SMO 求解的是支持向量分类器。选择该模型即可观看求解过程。</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 个点</translation>
    </message>
    <message>
        <source>{count} points</source>
        <translation>{count} 个点</translation>
    </message>
    <message>
        <source>Removed {points} with α = 0, and the fit is exactly as it was. Undo brings them back.</source>
        <translation>已移除 α = 0 的 {points}，拟合丝毫未变。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Removed {points} with α = 0. β is as it was, but β₀ moved by {shift}: with no α strictly between 0 and C, β₀ is not unique.</source>
        <translation>已移除 α = 0 的 {points}。β 不变，但 β₀ 移动了 {shift}：没有严格介于 0 与 C 之间的 α 时，β₀ 不唯一。</translation>
    </message>
    <message>
        <source>Removed {points} with α = 0. β is as it was, but β₀ moved by {shift} in {count} of the fits: with no α strictly between 0 and C, β₀ is not unique.</source>
        <translation>已移除 α = 0 的 {points}。β 不变，但有 {count} 个分类器的 β₀ 移动了 {shift}：没有严格介于 0 与 C 之间的 α 时，β₀ 不唯一。</translation>
    </message>
    <message>
        <source>Tuning varies the cost C, which this model does not have.</source>
        <translation>调参改变的是代价 C，而这个模型没有它。</translation>
    </message>
    <message>
        <source>{model} has no setting to tune.</source>
        <translation>{model} 没有可调的参数。</translation>
    </message>
    <message>
        <source>Logistic regression and LDA need classes.</source>
        <translation>逻辑回归和 LDA 需要带类别的数据。</translation>
    </message>
    <message>
        <source>Vary &amp;C</source>
        <translation>改变 C(&amp;C)</translation>
    </message>
    <message>
        <source>Vary the &amp;budget</source>
        <translation>改变预算(&amp;B)</translation>
    </message>
    <message>
        <source>Vary γ (&amp;gamma)</source>
        <translation>改变 γ(&amp;G)</translation>
    </message>
    <message>
        <source>Vary the &amp;degree</source>
        <translation>改变次数(&amp;D)</translation>
    </message>
    <message>
        <source>Vary the &amp;kernel</source>
        <translation>改变核(&amp;K)</translation>
    </message>
    <message>
        <source>Vary the &amp;model</source>
        <translation>改变模型(&amp;M)</translation>
    </message>
    <message>
        <source>Drop one file at a time.</source>
        <translation>一次只能拖入一个文件。</translation>
    </message>
    <message>
        <source>This fit failed unexpectedly; your points are unchanged.</source>
        <translation>本次拟合意外失败；你的数据点没有改变。</translation>
    </message>
    <message>
        <source>The fit was cancelled.</source>
        <translation>拟合已取消。</translation>
    </message>
    <message>
        <source>That failed unexpectedly; your points are unchanged.</source>
        <translation>操作意外失败；你的数据点没有改变。</translation>
    </message>
    <message>
        <source>This failed unexpectedly.</source>
        <translation>计算意外失败。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Fit on these two</source>
        <translation>只用这两个拟合</translation>
    </message>
    <message>
        <source>Fit only what is on show, so that the picture is the whole fit</source>
        <translation>只用当前显示的方向拟合，使图中所见即完整的拟合</translation>
    </message>
    <message>
        <source>A feature, or a principal component: a direction of greatest spread</source>
        <translation>一个特征，或一个主成分（数据最分散的方向）</translation>
    </message>
    <message>
        <source>Fit on this one</source>
        <translation>只用这一个拟合</translation>
    </message>
    <message>
        <source>Pane {number}</source>
        <translation>窗格 {number}</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Arrows move the cursor and Enter clicks. N selects a point to move.</source>
        <translation>方向键移动光标，Enter 键相当于点击；按 N 选中一个点即可移动它。</translation>
    </message>
    <message>
        <source>Your line is f(x) = {formula}.</source>
        <translation>你的直线是 f(x) = {formula}。</translation>
    </message>
    <message>
        <source>The fit is hidden until you reveal it.</source>
        <translation>拟合已隐藏，揭晓后才会显示。</translation>
    </message>
    <message>
        <source>Side by side: {titles}.</source>
        <translation>并排显示：{titles}。</translation>
    </message>
    <message>
        <source>The chosen pane is {title}.</source>
        <translation>选中的窗格是 {title}。</translation>
    </message>
    <message>
        <source>The fit is f(x) = {formula}.</source>
        <translation>拟合为 f(x) = {formula}。</translation>
    </message>
    <message>
        <source>The margin is {margin}.</source>
        <translation>间隔为 {margin}。</translation>
    </message>
    <message>
        <source>Support vectors ({count:,}): points {names}.</source>
        <translation>支持向量（{count:,} 个）：点 {names}。</translation>
    </message>
    <message>
        <source>A handle of your line: Space picks it up, and puts it down.</source>
        <translation>这是你的直线的手柄：按空格键拿起，再按一次放下。</translation>
    </message>
    <message>
        <source>&amp;Shaded field</source>
        <translation>区域着色(&amp;S)</translation>
    </message>
    <message>
        <source>Convex &amp;hulls</source>
        <translation>凸包(&amp;H)</translation>
    </message>
    <message>
        <source>Fan of separating &amp;lines</source>
        <translation>分离直线族(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Pinned fits</source>
        <translation>固定的拟合(&amp;P)</translation>
    </message>
    <message>
        <source>Sla&amp;ck segments</source>
        <translation>松弛线段(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Residuals</source>
        <translation>残差(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Margins</source>
        <translation>间隔边界(&amp;M)</translation>
    </message>
    <message>
        <source>β as an arrow</source>
        <translation>β 的箭头</translation>
    </message>
    <message>
        <source>The margin&apos;s width</source>
        <translation>间隔的宽度</translation>
    </message>
    <message>
        <source>α as forces</source>
        <translation>把 α 画成力</translation>
    </message>
    <message>
        <source>&amp;Test points</source>
        <translation>测试点(&amp;T)</translation>
    </message>
    <message>
        <source>Support &amp;vectors and errors</source>
        <translation>支持向量与误分类点(&amp;V)</translation>
    </message>
    <message>
        <source>Outlines, ho&amp;wever many</source>
        <translation>始终显示轮廓(&amp;W)</translation>
    </message>
    <message>
        <source>Point &amp;numbers</source>
        <translation>点的编号(&amp;N)</translation>
    </message>
    <message>
        <source>only a local optimum</source>
        <translation>只是局部最优解</translation>
    </message>
    <message>
        <source>{length} (not to scale)</source>
        <translation>{length}（未按比例）</translation>
    </message>
    <message>
        <source>Forces are drawn for up to {most} support vectors.</source>
        <translation>最多为 {most} 个支持向量画出力。</translation>
    </message>
    <message>
        <source>Each side pushes with Σα = {total}.</source>
        <translation>每一侧的合力都是 Σα = {total}。</translation>
    </message>
    <message>
        <source>A bar marks the cap C.</source>
        <translation>横杠表示已达上限 C。</translation>
    </message>
    <message>
        <source>Each pair of classes has its own β. Choose one.</source>
        <translation>每对类别各有自己的 β，请选择一对。</translation>
    </message>
    <message>
        <source>β lies in feature space, and cannot be drawn here.</source>
        <translation>β 在特征空间中，无法画在这里。</translation>
    </message>
    <message>
        <source>β points out of this slice, and cannot be drawn here.</source>
        <translation>β 不在这个切面内，无法画在这里。</translation>
    </message>
    <message>
        <source>β = 0, so there is no boundary.</source>
        <translation>β = 0，所以没有边界。</translation>
    </message>
    <message>
        <source>Clear of the margin</source>
        <translation>在间隔之外</translation>
    </message>
    <message>
        <source>On the margin, but not needed</source>
        <translation>在间隔边界上，但不起作用</translation>
    </message>
    <message>
        <source>Support vector, on the margin</source>
        <translation>支持向量，在间隔边界上</translation>
    </message>
    <message>
        <source>Support vector, inside the margin</source>
        <translation>支持向量，在间隔内</translation>
    </message>
    <message>
        <source>Support vector, misclassified</source>
        <translation>支持向量，误分类</translation>
    </message>
    <message>
        <source>Inside the tube</source>
        <translation>在 ε-间隔带内</translation>
    </message>
    <message>
        <source>On the tube&apos;s edge, but not needed</source>
        <translation>在 ε-间隔带边缘上，但不起作用</translation>
    </message>
    <message>
        <source>Support vector, on the tube&apos;s edge</source>
        <translation>支持向量，在 ε-间隔带边缘上</translation>
    </message>
    <message>
        <source>Support vector, outside the tube</source>
        <translation>支持向量，在 ε-间隔带外</translation>
    </message>
    <message>
        <source>Inside the frontier</source>
        <translation>在边界之内</translation>
    </message>
    <message>
        <source>On the frontier, but not needed</source>
        <translation>在边界上，但不是必需的</translation>
    </message>
    <message>
        <source>Support vector, on the frontier</source>
        <translation>支持向量，在边界上</translation>
    </message>
    <message>
        <source>Support vector, an outlier</source>
        <translation>支持向量，离群点</translation>
    </message>
    <message>
        <source>Point {number}</source>
        <translation>点 {number}</translation>
    </message>
    <message>
        <source>Test point {number}</source>
        <translation>测试点 {number}</translation>
    </message>
    <message>
        <source>No fit sees it, and it cannot be moved.</source>
        <translation>它不参与任何拟合，也不能移动。</translation>
    </message>
    <message>
        <source>Called class {name}</source>
        <translation>判为类别 {name}</translation>
    </message>
    <message>
        <source>{point} at ({place})</source>
        <translation>{point}，位于 ({place})</translation>
    </message>
    <message>
        <source>{point}, class {name} at ({place})</source>
        <translation>{point}，类别 {name}，位于 ({place})</translation>
    </message>
    <message>
        <source>Support vector in {count} of its {total} fits</source>
        <translation>在它参与的 {total} 个分类器中，有 {count} 个以它为支持向量</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Not in this pair&apos;s fit</source>
        <translation>不参与这两类的拟合</translation>
    </message>
    <message>
        <source>Misclassified</source>
        <translation>误分类</translation>
    </message>
    <message>
        <source>On the right side</source>
        <translation>在正确一侧</translation>
    </message>
    <message>
        <source>slack εᵢ</source>
        <translation>松弛量 εᵢ</translation>
    </message>
    <message>
        <source>distance {value}</source>
        <translation>距离 {value}</translation>
    </message>
    <message>
        <source>reach 1/√γ</source>
        <translation>作用范围 1/√γ</translation>
    </message>
    <message>
        <source>the hulls meet</source>
        <translation>凸包相交</translation>
    </message>
    <message>
        <source>{side}: {name}</source>
        <translation>{side}：{name}</translation>
    </message>
    <message>
        <source>before the answer</source>
        <translation>揭晓之前</translation>
    </message>
    <message>
        <source>The fit is hidden.</source>
        <translation>拟合已隐藏。</translation>
    </message>
    <message>
        <source>on the wrong side of your line</source>
        <translation>在你的直线的错误一侧</translation>
    </message>
    <message>
        <source>tube, f ± ε</source>
        <translation>ε-间隔带，f ± ε</translation>
    </message>
    <message>
        <source>residual, free</source>
        <translation>残差，不计代价</translation>
    </message>
    <message>
        <source>excess, paid for</source>
        <translation>超出部分，计入代价</translation>
    </message>
    <message>
        <source>frontier</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>border</source>
        <translation>类别分界</translation>
    </message>
    <message>
        <source>votes tie, and summed scores decide</source>
        <translation>票数相同，由得分之和决定</translation>
    </message>
    <message>
        <source>the largest f is shared</source>
        <translation>最大的 f 并列</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>决策边界</translation>
    </message>
    <message>
        <source>threshold, f = {value}</source>
        <translation>阈值，f = {value}</translation>
    </message>
    <message>
        <source>margins, f = ±1</source>
        <translation>间隔边界，f = ±1</translation>
    </message>
    <message>
        <source>slack</source>
        <translation>松弛量</translation>
    </message>
    <message>
        <source>no verdict</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>other separating lines</source>
        <translation>其他分离直线</translation>
    </message>
    <message>
        <source>shortest segment</source>
        <translation>最短线段</translation>
    </message>
    <message>
        <source>maximal margin line</source>
        <translation>最大间隔直线</translation>
    </message>
    <message>
        <source>misclassified here</source>
        <translation>此阈值下误分类</translation>
    </message>
    <message>
        <source>misclassified</source>
        <translation>误分类</translation>
    </message>
    <message>
        <source>outlier</source>
        <translation>离群点</translation>
    </message>
    <message>
        <source>on the frontier</source>
        <translation>在边界上</translation>
    </message>
    <message>
        <source>on it, but α = 0</source>
        <translation>在其上，但 α = 0</translation>
    </message>
    <message>
        <source>support vector</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>other point</source>
        <translation>其他点</translation>
    </message>
    <message>
        <source>support vector of some fit</source>
        <translation>某个分类器的支持向量</translation>
    </message>
    <message>
        <source>Support vectors:</source>
        <translation>支持向量：</translation>
    </message>
    <message>
        <source>on the tube&apos;s edge</source>
        <translation>在 ε-间隔带边缘上</translation>
    </message>
    <message>
        <source>outside it</source>
        <translation>在 ε-间隔带外</translation>
    </message>
    <message>
        <source>on the margin</source>
        <translation>在间隔边界上</translation>
    </message>
    <message>
        <source>inside it</source>
        <translation>在间隔内</translation>
    </message>
    <message>
        <source>{name}:</source>
        <translation>{name}：</translation>
    </message>
    <message>
        <source>test point</source>
        <translation>测试点</translation>
    </message>
    <message>
        <source>misclassified test point</source>
        <translation>误分类的测试点</translation>
    </message>
    <message>
        <source>The curve is a slice through the mean of all {count:,} features.</source>
        <translation>曲线是过全部 {count:,} 个特征均值的切片。</translation>
    </message>
    <message>
        <source>The field is a slice through the mean of all {count:,} features.</source>
        <translation>着色区域是过全部 {count:,} 个特征均值的切片。</translation>
    </message>
    <message>
        <source>Each point&apos;s marks come from its own f(x).</source>
        <translation>各点的标记取决于它自己的 f(x)。</translation>
    </message>
    <message>
        <source>your f{index}</source>
        <translation>你的 f{index}</translation>
    </message>
    <message>
        <source>SVM, soft margin</source>
        <translation>SVM，软间隔</translation>
    </message>
    <message>
        <source>least squares + penalty</source>
        <translation>最小二乘 + 惩罚项</translation>
    </message>
    <message>
        <source>{model} (none)</source>
        <translation>{model}（无）</translation>
    </message>
    <message>
        <source>pin {number}: {model}</source>
        <translation>固定的拟合 {number}：{model}</translation>
    </message>
    <message>
        <source>{pin}; outliers {value}%</source>
        <translation>{pin}；离群点 {value}%</translation>
    </message>
    <message>
        <source>{pin}; RMSE {value}</source>
        <translation>{pin}；RMSE {value}</translation>
    </message>
    <message>
        <source>{pin}; error {value}%</source>
        <translation>{pin}；误差 {value}%</translation>
    </message>
    <message>
        <source> of class {name}</source>
        <translation>（类别 {name}）</translation>
    </message>
    <message>
        <source>Point at a point for its f(x), or drag the background to pan. Spray adds points.</source>
        <translation>指向一个点可查看其 f(x)，拖动背景可平移。用“喷洒”添加点。</translation>
    </message>
    <message>
        <source>Drag a point to move it, or the background to pan.</source>
        <translation>拖动点可移动它，拖动背景可平移。</translation>
    </message>
    <message>
        <source>The fit is hidden. Where do you think that it lies?</source>
        <translation>拟合已隐藏。你认为它在哪里？</translation>
    </message>
    <message>
        <source>Drag your line by its handles. The best fit is hidden.</source>
        <translation>拖动手柄调整你的直线。最优拟合已隐藏。</translation>
    </message>
    <message>
        <source>Click a point to add it to your answer, and again to take it out.</source>
        <translation>点击一个点把它加入答案，再点一次则去掉。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Fit again</source>
        <translation>重新拟合</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>正在拟合…</translation>
    </message>
    <message>
        <source>No overlay of {model}. {cause}</source>
        <translation>无法叠加{model}。{cause}</translation>
    </message>
    <message>
        <source>Grey means no verdict here, out of every point&apos;s reach: f(x) is too small to have a sign. Lower γ to reach further.</source>
        <translation>灰色表示此处无法判定，超出了所有点的影响范围：f(x) 小到没有正负。减小 γ 可扩大影响范围。</translation>
    </message>
    <message>
        <source>1 point is out of view; Fit view shows them all.</source>
        <translation>有 1 个点在视野之外，点“适应视图”可全部显示。</translation>
    </message>
    <message>
        <source>{count} points are out of view; Fit view shows them all.</source>
        <translation>有 {count} 个点在视野之外，点“适应视图”可全部显示。</translation>
    </message>
    <message>
        <source>Zoom in to {most} points or fewer to see their numbers.</source>
        <translation>放大到视野内不超过 {most} 个点，才会显示编号。</translation>
    </message>
    <message>
        <source>Slack segments are drawn for up to {most:,} points with slack.</source>
        <translation>有松弛量的点不超过 {most:,} 个时，才会画出松弛线段。</translation>
    </message>
    <message>
        <source>Residuals are drawn for up to {most:,} points.</source>
        <translation>点数不超过 {most:,} 个时，才会画出残差。</translation>
    </message>
    <message>
        <source>Your {f} is positive everywhere in view, so it has no boundary here.</source>
        <translation>你的 {f} 在视野内处处为正，所以这里没有边界。</translation>
    </message>
    <message>
        <source>Your {f} is negative everywhere in view, so it has no boundary here.</source>
        <translation>你的 {f} 在视野内处处为负，所以这里没有边界。</translation>
    </message>
    <message>
        <source>The hulls and the fan of separating lines are drawn for two classes only.</source>
        <translation>凸包和分离直线族只在两个类别时绘制。</translation>
    </message>
    <message>
        <source>No line separates these classes, so there is no fan of separating lines.</source>
        <translation>没有直线能分开这两个类别，所以没有分离直线族。</translation>
    </message>
    <message>
        <source>Point {number} is on the margin too, with α = 0: the other points there already hold it in place.</source>
        <translation>点 {number} 也在间隔边界上，但 α = 0：那里的其他点已经撑住了间隔。</translation>
    </message>
    <message>
        <source>{count} more points are on the margin too, with α = 0: the other points there already hold it in place.</source>
        <translation>另有 {count} 个点也在间隔边界上，但 α = 0：那里的其他点已经撑住了间隔。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Click or drag over points to erase them.</source>
        <translation>点击或划过数据点即可擦除。</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Drag to draw. Ink changes no fit, and Undo takes it back.</source>
        <translation>拖动即可绘画。笔迹不影响拟合，并且可以撤销。</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Drag from the arrow&apos;s tail to its tip.</source>
        <translation>从箭尾拖到箭头。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>文字标注</translation>
    </message>
    <message>
        <source>Click, type a label and press Enter. Click a label to change it.</source>
        <translation>单击后输入文字，再按 Enter。单击已有的标注可以修改。</translation>
    </message>
    <message>
        <source>Ink eraser</source>
        <translation>笔迹橡皮</translation>
    </message>
    <message>
        <source>Click or drag over ink to erase it. The points stay.</source>
        <translation>单击或拖过笔迹即可擦除。点不受影响。</translation>
    </message>
    <message>
        <source>Laser spot</source>
        <translation>激光笔</translation>
    </message>
    <message>
        <source>Point with the mouse. The spot leaves no mark.</source>
        <translation>用鼠标指示。光点不会留下痕迹。</translation>
    </message>
    <message>
        <source>Add and move</source>
        <translation>添加和移动</translation>
    </message>
    <message>
        <source>Click to add a point{of_class}. Drag a point to move it, or the background to pan.</source>
        <translation>点击添加一个点{of_class}。拖动点可移动它，拖动背景可平移。</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Point anywhere to take its prediction apart. Click to leave the probe there.</source>
        <translation>指向任意位置即可分解该处的预测，点击可把探针留在那里。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Drag a box around some points, then move, flip or delete them together.</source>
        <translation>拖出方框选中一些点，再一起移动、换类或删除。</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>喷洒</translation>
    </message>
    <message>
        <source>Hold or drag to spray points{of_class}.</source>
        <translation>按住或拖动以喷洒数据点{of_class}。</translation>
    </message>
    <message>
        <source>as in 2x1 − x2 + 1</source>
        <translation>如 2x1 − x2 + 1</translation>
    </message>
    <message>
        <source>click them</source>
        <translation>点击这些点</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>请先输入答案。</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>&amp;Free play</source>
        <translation>自由探索(&amp;F)</translation>
    </message>
    <message>
        <source>Go back to your own scene. The lesson waits for you.</source>
        <translation>回到你自己的场景，课程进度会保留。</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translation>上一步(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reveal or hide the answer</source>
        <translation>揭晓或隐藏答案(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;me</source>
        <translation>演示(&amp;M)</translation>
    </message>
    <message>
        <source>Start &amp;over</source>
        <translation>重新开始(&amp;O)</translation>
    </message>
    <message>
        <source>Show &amp;all the controls</source>
        <translation>显示全部控件(&amp;A)</translation>
    </message>
    <message>
        <source>Op&amp;en a lesson…</source>
        <translation>打开课程(&amp;E)…</translation>
    </message>
    <message>
        <source>Ma&amp;ke a lesson…</source>
        <translation>制作课程(&amp;K)…</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>返回课程编辑器</translation>
    </message>
    <message>
        <source>Reset my pro&amp;gress…</source>
        <translation>重置学习进度(&amp;G)…</translation>
    </message>
    <message>
        <source>Hide the fit</source>
        <translation>隐藏拟合</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>放映(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>The 50-minute &amp;lecture</source>
        <translation>50 分钟讲座(&amp;L)</translation>
    </message>
    <message>
        <source>Make a &amp;running order…</source>
        <translation>编排讲授顺序(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Go to a step…</source>
        <translation>跳到某一步(&amp;G)…</translation>
    </message>
    <message>
        <source>The step&apos;s longer &amp;text</source>
        <translation>本步的完整文字(&amp;T)</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>E&amp;xplore from here</source>
        <translation>从这里开始探索(&amp;X)</translation>
    </message>
    <message>
        <source>Ca&amp;nvas alone</source>
        <translation>只看画布(&amp;N)</translation>
    </message>
    <message>
        <source>Pane&amp;l alone</source>
        <translation>只看面板(&amp;L)</translation>
    </message>
    <message>
        <source>Back to the stage</source>
        <translation>回到演示</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>&amp;Formula sheet</source>
        <translation>公式表(&amp;F)</translation>
    </message>
    <message>
        <source>Forget which steps you have done, in every lesson?</source>
        <translation>要清除所有课程的学习进度吗？</translation>
    </message>
    <message>
        <source>&amp;Back to the lesson</source>
        <translation>返回课程(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Continue the course</source>
        <translation>继续学习(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Start the course</source>
        <translation>开始学习(&amp;S)</translation>
    </message>
    <message>
        <source>Next lesson ▸</source>
        <translation>下一课 ▸</translation>
    </message>
    <message>
        <source>Next ▸</source>
        <translation>下一步 ▸</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>自由探索</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>第 {number} 步，共 {count} 步</translation>
    </message>
    <message>
        <source>Opening the lesson</source>
        <translation>正在打开课程</translation>
    </message>
    <message>
        <source>The step is as it began. Undo goes back.</source>
        <translation>这一步已回到初始状态。可以撤销。</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>正在批改</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>制作课程</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The language that you are writing</source>
        <translation>正在编写的语言</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Add this scene as a step</source>
        <translation>把当前场景添加为一步</translation>
    </message>
    <message>
        <source>Add steps from lessons…</source>
        <translation>从课程中添加步骤…</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Use the canvas</source>
        <translation>采用当前画布</translation>
    </message>
    <message>
        <source>Put it on the canvas</source>
        <translation>放到画布上</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Copy the open lesson</source>
        <translation>复制正在学习的课程</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试用</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save for students…</source>
        <translation>保存学生版…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Set up a scene in the main window, and add it as a step.</source>
        <translation>先在主窗口中布置好场景，再把它添加为一步。</translation>
    </message>
    <message>
        <source>This is the lesson that you left unsaved.</source>
        <translation>这是你上次未保存的课程。</translation>
    </message>
    <message>
        <source>Running order</source>
        <translation>讲授顺序</translation>
    </message>
    <message>
        <source>Earlier and Later change the order, and Save makes it one file.</source>
        <translation>可以前后移动步骤来调整顺序，保存后就是一个文件。</translation>
    </message>
    <message>
        <source>No copy of this lesson can be kept ({cause}), so save it.</source>
        <translation>无法为这个课程保留备份（{cause}），请及时保存。</translation>
    </message>
    <message>
        <source>Write its text, and choose a goal.</source>
        <translation>请写下这一步的文字，并选择目标。</translation>
    </message>
    <message>
        <source>The step is removed. Undo brings it back.</source>
        <translation>已删除这一步。撤销即可找回。</translation>
    </message>
    <message>
        <source>The step now starts from this scene.</source>
        <translation>这一步现在从当前场景开始。</translation>
    </message>
    <message>
        <source>“Show me” now gives this scene.</source>
        <translation>“演示”现在会给出当前场景。</translation>
    </message>
    <message>
        <source>Checking the lesson</source>
        <translation>正在检查课程</translation>
    </message>
    <message>
        <source>The lesson needs mending: {cause}.</source>
        <translation>课程需要修改：{cause}。</translation>
    </message>
    <message>
        <source>Undo brings back the lesson that was here.</source>
        <translation>撤销即可找回原来的课程。</translation>
    </message>
    <message>
        <source>It is open in the main window. Free play brings your scene back.</source>
        <translation>课程已在主窗口中打开。点“自由探索”可回到你的场景。</translation>
    </message>
    <message>
        <source>Save your own copy first. It marks what is handed in.</source>
        <translation>请先保存你自己的那份。批改答卷要用到它。</translation>
    </message>
    <message>
        <source>{name} for students</source>
        <translation>{name} 学生版</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>That is your own copy, with the answers. Choose another name.</source>
        <translation>这是你自己那份含答案的文件。请换一个名字。</translation>
    </message>
    <message>
        <source>Saved {name}. It has no answers, so give that one out.</source>
        <translation>已保存 {name}。它不含答案，请把它发给学生。</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Saved {name}. It holds the answers, so for homework use Save for students.</source>
        <translation>已保存 {name}。其中含有答案，布置作业请用“保存学生版”。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>小结</translation>
    </message>
    <message>
        <source>Insert a live number</source>
        <translation>插入实时数值</translation>
    </message>
    <message>
        <source>Only reading</source>
        <translation>只需阅读</translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation>改变场景</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Typed answer</source>
        <translation>填空</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>文字作答</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>再加一项</translation>
    </message>
    <message>
        <source>Hide the fit until it is answered</source>
        <translation>作答之前隐藏拟合</translation>
    </message>
    <message>
        <source>Kind of problem</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>The same numbers for everyone</source>
        <translation>所有人用相同的数字</translation>
    </message>
    <message>
        <source>What the student may change to meet the goal</source>
        <translation>学生为达到目标可以改变的内容</translation>
    </message>
    <message>
        <source>It is the lesson&apos;s recap</source>
        <translation>这是本课的小结</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>The marks that this step is worth as homework</source>
        <translation>这一步作为作业时的分值</translation>
    </message>
    <message>
        <source>Write $\beta_0$ for a formula, and **margin** for a term.</source>
        <translation>公式写作 $\beta_0$，术语写作 **间隔**。</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控件</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>任何内容</translation>
    </message>
    <message>
        <source>May change: {what}</source>
        <translation>可以改变：{what}</translation>
    </message>
    <message>
        <source>A text holds up to {most:,} characters.</source>
        <translation>每段文字最多 {most:,} 个字符。</translation>
    </message>
    <message>
        <source>Read-out</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>A share is in percent. Yes is 1, and no is 0.</source>
        <translation>比例以百分数计；“是”为 1，“否”为 0。</translation>
    </message>
    <message>
        <source>× its start</source>
        <translation>× 初始值</translation>
    </message>
    <message>
        <source>Compare with this multiple of the value at the step&apos;s start</source>
        <translation>与这一步开始时的数值的这个倍数比较</translation>
    </message>
    <message>
        <source>What is asked</source>
        <translation>所求的量</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>答案类型</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Tolerance in percent</source>
        <translation>容差（百分比）</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>An option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Why it is wrong</source>
        <translation>错误的原因</translation>
    </message>
    <message>
        <source>Steps from other lessons</source>
        <translation>其他课程中的步骤</translation>
    </message>
    <message>
        <source>List a lesson file too…</source>
        <translation>再列出一个课程文件…</translation>
    </message>
    <message>
        <source>Add these steps</source>
        <translation>添加这些步骤</translation>
    </message>
    <message>
        <source>The lesson has room for {most} more steps.</source>
        <translation>这节课最多还能添加 {most} 步。</translation>
    </message>
    <message>
        <source>Tick steps in the order in which you will show them.</source>
        <translation>请按讲授的顺序勾选步骤。</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配的条目。</translation>
    </message>
    <message>
        <source>&amp;Every kind, missed ones first</source>
        <translation>所有题型，答错过的优先(&amp;E)</translation>
    </message>
    <message>
        <source>Hand &amp;in…</source>
        <translation>交作业(&amp;I)…</translation>
    </message>
    <message>
        <source>Mark home&amp;work…</source>
        <translation>批改作业(&amp;W)…</translation>
    </message>
    <message>
        <source>Back to the marks</source>
        <translation>返回成绩表</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>答错过</translation>
    </message>
    <message>
        <source>Saved {name} in {folder}.</source>
        <translation>已将 {name} 保存到 {folder}。</translation>
    </message>
    <message>
        <source>The class&apos;s lines for step {number}: {right} of {count} are right.</source>
        <translation>全班在第 {number} 步给出的直线：{count} 人中有 {right} 人答对。</translation>
    </message>
    <message>
        <source>The more students gave a line, the thicker it is. B shows the fit.</source>
        <translation>给出同一条直线的学生越多，线就越粗。按 B 显示模型。</translation>
    </message>
    <message>
        <source>Marking “{title}”</source>
        <translation>批改“{title}”</translation>
    </message>
    <message>
        <source>Files that are not counted</source>
        <translation>未计入的文件</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Export the marks…</source>
        <translation>导出成绩…</translation>
    </message>
    <message>
        <source>Add files or a zip…</source>
        <translation>添加文件或 zip…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Drop the hand-ins here: files, a folder or a zip.</source>
        <translation>把答卷拖到这里：文件、文件夹或 zip 均可。</translation>
    </message>
    <message>
        <source>Students: {count}.</source>
        <translation>学生：{count} 人。</translation>
    </message>
    <message>
        <source>Files not counted: {count}.</source>
        <translation>未计入的文件：{count} 个。</translation>
    </message>
    <message>
        <source>Written answers to mark by hand, shown as ?: {count}.</source>
        <translation>待手工批改的文字作答（显示为 ?）：{count} 份。</translation>
    </message>
    <message>
        <source>Not counted ({count})</source>
        <translation>未计入（{count}）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Click a mark to see its answer.</source>
        <translation>点击一个分数查看作答。</translation>
    </message>
    <message>
        <source>The mark</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Clear my mark</source>
        <translation>清除我的评分</translation>
    </message>
    <message>
        <source>See it on the canvas</source>
        <translation>在画布上查看</translation>
    </message>
    <message>
        <source>of {points:g}</source>
        <translation>满分 {points:g}</translation>
    </message>
    <message>
        <source>This step is worth {points:g} at most.</source>
        <translation>这一步最多 {points:g} 分。</translation>
    </message>
    <message>
        <source>Show the class&apos;s lines on the canvas</source>
        <translation>在画布上显示全班的直线</translation>
    </message>
    <message>
        <source>Choose a step in which all drew or typed a line on the same points.</source>
        <translation>请选择全班在相同的点上画出或输入直线的一步。</translation>
    </message>
    <message>
        <source>{share:.0%} right ({right} of {count}); {unmarked} blank or not yet marked</source>
        <translation>正确率 {share:.0%}（{count} 人中 {right} 人）；{unmarked} 人未答或未批改</translation>
    </message>
    <message>
        <source>Your answers cannot be kept ({cause}), so hand in before you quit.</source>
        <translation>无法保留你的答案（{cause}），请在退出前交作业。</translation>
    </message>
    <message>
        <source>The homework has been edited since you began. Check each of your answers.</source>
        <translation>你开始之后，这份作业被修改过。请逐一检查你的答案。</translation>
    </message>
    <message>
        <source>Your answers are kept as you go. When you have finished, press Hand in.</source>
        <translation>你的答案会随时保留。做完后请按“交作业”。</translation>
    </message>
    <message>
        <source>Your number chooses your problems, so check it. It also finds your earlier work.</source>
        <translation>题目由学号决定，请仔细核对。之前的作答也靠学号找回。</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Continue from a hand-in…</source>
        <translation>从答卷继续…</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Give both your name and your student number.</source>
        <translation>请填写姓名和学号。</translation>
    </message>
    <message>
        <source>Reading {name}</source>
        <translation>正在读取 {name}</translation>
    </message>
    <message>
        <source>That hand-in answers another lesson.</source>
        <translation>这份答卷回答的是另一份课程。</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>交作业</translation>
    </message>
    <message>
        <source>Step {number}: {state}</source>
        <translation>第 {number} 步：{state}</translation>
    </message>
    <message>
        <source>You can hand in now, or double-click a step to finish it.</source>
        <translation>可以现在就交，也可以双击某一步去完成它。</translation>
    </message>
    <message>
        <source>Every step has an answer.</source>
        <translation>每一步都已作答。</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>保存文件…</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>答卷</translation>
    </message>
    <message>
        <source>Saved {name}. Send that one file to your teacher.</source>
        <translation>已保存 {name}。把这一个文件发给老师即可。</translation>
    </message>
    <message>
        <source>Saving {name}</source>
        <translation>正在保存 {name}</translation>
    </message>
    <message>
        <source>not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>partly answered</source>
        <translation>部分作答</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>无法识别</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>课程内容</translation>
    </message>
    <message>
        <source>You may change {what}.</source>
        <translation>你可以改变{what}。</translation>
    </message>
    <message>
        <source>none in this fit</source>
        <translation>当前模型没有这一项</translation>
    </message>
    <message>
        <source>(goal {target})</source>
        <translation>（目标：{target}）</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ 正确</translation>
    </message>
    <message>
        <source>✗ Not that one</source>
        <translation>✗ 不是这个</translation>
    </message>
    <message>
        <source>✗ Not that way</source>
        <translation>✗ 不能这样做</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>小结</translation>
    </message>
    <message>
        <source>{step} · worth {points:g}</source>
        <translation>{step} · {points:g} 分</translation>
    </message>
    <message>
        <source>Lesson {number} · {step}</source>
        <translation>第 {number} 课 · {step}</translation>
    </message>
    <message>
        <source>The worked solution</source>
        <translation>详细解答</translation>
    </message>
    <message>
        <source>Typesetting…</source>
        <translation>正在排版…</translation>
    </message>
    <message>
        <source>Lecturer&apos;s notes</source>
        <translation>讲者备注</translation>
    </message>
    <message>
        <source>THE ANSWER</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>{minutes} min so far · {time}</source>
        <translation>已讲 {minutes} 分钟 · {time}</translation>
    </message>
    <message>
        <source>This is the last step.</source>
        <translation>这是最后一步。</translation>
    </message>
    <message>
        <source>Let a click add a point</source>
        <translation>允许点击添加点</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>笔迹</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>not done</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>solved after a hint</source>
        <translation>看提示后解出</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>已看答案</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>已作答</translation>
    </message>
    <message>
        <source>only to be read</source>
        <translation>只需阅读</translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation>跳到某一步</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Add a &amp;class</source>
        <translation>添加类别(&amp;C)</translation>
    </message>
    <message>
        <source>+ Class</source>
        <translation>+ 类别</translation>
    </message>
    <message>
        <source>Add a class (up to {most})</source>
        <translation>添加一个类别（最多 {most} 个）</translation>
    </message>
    <message>
        <source>Class {name}</source>
        <translation>类别 {name}</translation>
    </message>
    <message>
        <source>Add points of this class ({key})</source>
        <translation>添加此类别的点（{key}）</translation>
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
        <source>Add points by &amp;typing…</source>
        <translation>输入坐标添加点(&amp;T)…</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Flip class</source>
        <translation>切换类别(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清空(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New sample</source>
        <translation>新样本(&amp;N)</translation>
    </message>
    <message>
        <source>Your &amp;line</source>
        <translation>你的直线(&amp;L)</translation>
    </message>
    <message>
        <source>Draw or type a boundary of your own (L)</source>
        <translation>画出或输入你自己的边界（L）</translation>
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
        <source>&amp;Fit view</source>
        <translation>适应视图(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Describe the picture</source>
        <translation>描述当前图形(&amp;D)</translation>
    </message>
    <message>
        <source>Go to the c&amp;anvas</source>
        <translation>转到画布(&amp;A)</translation>
    </message>
    <message>
        <source>Ne&amp;xt class</source>
        <translation>下一个类别(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Split off some of these points</source>
        <translation>从现有的点中划分一部分(&amp;S)</translation>
    </message>
    <message>
        <source>Split by number of training &amp;rows…</source>
        <translation>按训练行数划分(&amp;R)…</translation>
    </message>
    <message>
        <source>A &amp;fresh sample of this shape</source>
        <translation>按此形状新抽一个样本(&amp;F)</translation>
    </message>
    <message>
        <source>From another fi&amp;le…</source>
        <translation>来自另一个文件(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;No test points</source>
        <translation>不用测试点(&amp;N)</translation>
    </message>
    <message>
        <source>Erase all ink</source>
        <translation>擦除全部笔迹</translation>
    </message>
    <message>
        <source>Linear discriminant analysis (LDA)</source>
        <translation>线性判别分析（LDA）</translation>
    </message>
    <message>
        <source>Overlay {model}</source>
        <translation>叠加：{model}</translation>
    </message>
    <message>
        <source>&amp;Balance the classes</source>
        <translation>平衡各类别(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>固定(&amp;P)</translation>
    </message>
    <message>
        <source>Keep a ghost of this fit, to compare with the next</source>
        <translation>保留当前拟合的虚影，以便与下一个比较</translation>
    </message>
    <message>
        <source>Remove the &amp;last pin</source>
        <translation>移除上一个固定的拟合(&amp;L)</translation>
    </message>
    <message>
        <source>Remove &amp;all pins</source>
        <translation>移除所有固定的拟合(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Keep only the support vectors</source>
        <translation>只保留支持向量(&amp;K)</translation>
    </message>
    <message>
        <source>The table&apos;s target decides between classes and regression; change it with Data &gt; Choose columns.</source>
        <translation>做分类还是回归由表格的目标变量决定；可在“数据 &gt; 选择列”中更改。</translation>
    </message>
    <message>
        <source>The test file was read for another target, and is dropped.</source>
        <translation>测试文件是按另一个目标变量读取的，已弃用。</translation>
    </message>
    <message>
        <source>This sample suits the model; Undo brings the other one back.</source>
        <translation>已换成适合此模型的样本；撤销即可换回原样本。</translation>
    </message>
    <message>
        <source>Regression predicts {target} from {feature}, and ignores the classes.</source>
        <translation>回归用 {feature} 预测 {target}，不考虑类别。</translation>
    </message>
    <message>
        <source>Wait for the fit, and try again.</source>
        <translation>请等拟合完成后再试。</translation>
    </message>
    <message>
        <source>Every point is a support vector, so there is none to remove.</source>
        <translation>每个点都是支持向量，没有可移除的点。</translation>
    </message>
    <message>
        <source>The &amp;pins</source>
        <translation>固定的拟合(&amp;P)</translation>
    </message>
    <message>
        <source>The pairs of c&amp;lasses</source>
        <translation>各对类别(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add a pane</source>
        <translation>添加窗格(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove this pane</source>
        <translation>移除此窗格(&amp;R)</translation>
    </message>
    <message>
        <source>Choose the &amp;next pane</source>
        <translation>选择下一个窗格(&amp;N)</translation>
    </message>
    <message>
        <source>Back to &amp;one picture</source>
        <translation>回到单幅图(&amp;O)</translation>
    </message>
    <message>
        <source>Panes share their points, so pin a fit with other settings to compare.</source>
        <translation>各窗格共用同一组点，请固定一个设置不同的拟合再比较。</translation>
    </message>
    <message>
        <source>Each pane fits a pin&apos;s settings to the points as they are now.</source>
        <translation>每个窗格用一个已固定拟合的设置来拟合当前的点。</translation>
    </message>
    <message>
        <source>These are some of {count} fits. Choose another under All classes to see more.</source>
        <translation>这是 {count} 个拟合中的一部分。在“全部类别”下另选一个即可查看更多。</translation>
    </message>
    <message>
        <source>The controls now change the new pane. Click a title to choose another.</source>
        <translation>控件现在作用于新窗格。单击标题可选择其他窗格。</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Type a point and press Enter.</source>
        <translation>输入一个点的坐标，然后按回车键。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Added point {number}.</source>
        <translation>已添加点 {number}。</translation>
    </message>
    <message>
        <source>Split by number</source>
        <translation>按行数划分</translation>
    </message>
    <message>
        <source>The rest of the {total:,} rows become test points. The same seed always gives the same split.</source>
        <translation>这 {total:,} 行中其余的成为测试点。同一个种子总是给出同样的划分。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练行数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Weight each class</source>
        <translation>为每个类别设置权重</translation>
    </message>
    <message>
        <source>Weight {marker}</source>
        <translation>权重 {marker}</translation>
    </message>
    <message>
        <source>Each point of this class counts this many times, so a mistake on it costs more.</source>
        <translation>这一类的每个点按这么多倍计算，所以分错它的代价更高。</translation>
    </message>
    <message>
        <source>Choose a generated sample, or open a file</source>
        <translation>选择生成的样本，或打开文件</translation>
    </message>
    <message>
        <source>New sample</source>
        <translation>新样本</translation>
    </message>
    <message>
        <source>How many points to generate</source>
        <translation>生成多少个点</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>How far the points scatter</source>
        <translation>点的分散程度</translation>
    </message>
    <message>
        <source>Standardise the features</source>
        <translation>将特征标准化</translation>
    </message>
    <message>
        <source>Fit each feature less its mean and divided by its standard deviation.
Both are measured when you switch this on, and not again as you edit.</source>
        <translation>拟合前，将每个特征减去其均值，再除以其标准差。
两者只在开启此项时计算，编辑数据点时不再更新。</translation>
    </message>
    <message>
        <source>DATA</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Your own points</source>
        <translation>你自己的点</translation>
    </message>
    <message>
        <source>Draw other points in this shape (now seed {seed})</source>
        <translation>按此形状另抽一组点（当前种子为 {seed}）</translation>
    </message>
    <message>
        <source>{train:,} to train, {test:,} to test</source>
        <translation>训练 {train:,} 个，测试 {test:,} 个</translation>
    </message>
    <message>
        <source>{rows}; {features}</source>
        <translation>{rows}；{features}</translation>
    </message>
    <message>
        <source>That budget (ISL&apos;s C) or that λ would give this same fit.</source>
        <translation>改用上面的预算（ISL 中的 C）或 λ，会得到相同的拟合。</translation>
    </message>
    <message>
        <source>That cost or that λ would give this same fit.</source>
        <translation>改用上面的代价或 λ，会得到相同的拟合。</translation>
    </message>
    <message>
        <source>That cost or that budget (ISL&apos;s C) would give this same fit.</source>
        <translation>改用上面的代价或预算（ISL 中的 C），会得到相同的拟合。</translation>
    </message>
    <message>
        <source>ν always lies between those two shares. That cost would give this same fit.</source>
        <translation>ν 总在这两个比例之间。用上面的代价也会得到同一个拟合。</translation>
    </message>
    <message>
        <source>Slack is now free, so no point pulls and none counts as a support vector.</source>
        <translation>此时松弛量不计代价，没有点牵动边界，也就没有支持向量。</translation>
    </message>
    <message>
        <source>A budget of 0 gives this same fit, and a shrinking λ approaches it.</source>
        <translation>预算为 0 时得到相同的拟合；λ 越小，越接近它。</translation>
    </message>
    <message>
        <source>X is in the axes&apos; own units, and Z in standard units.</source>
        <translation>X 采用坐标轴的原始单位，Z 采用标准化单位。</translation>
    </message>
    <message>
        <source>THIS FIT</source>
        <translation>当前拟合</translation>
    </message>
    <message>
        <source>THIS FIT, AT f = 0</source>
        <translation>当前拟合（f = 0 处）</translation>
    </message>
    <message>
        <source>NOT ON SHOW</source>
        <translation>未在图中显示</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>没有拟合</translation>
    </message>
    <message>
        <source>Test outliers</source>
        <translation>测试离群点</translation>
    </message>
    <message>
        <source>More ▾</source>
        <translation>更多 ▾</translation>
    </message>
    <message>
        <source>Less ▴</source>
        <translation>收起 ▴</translation>
    </message>
    <message>
        <source>Points {numbers}</source>
        <translation>点 {numbers}</translation>
    </message>
    <message>
        <source>How many classifiers decide together</source>
        <translation>共同做出判断的分类器个数</translation>
    </message>
    <message>
        <source>The points with α &gt; 0. Only they enter f(x).</source>
        <translation>α &gt; 0 的点。只有它们出现在 f(x) 中。</translation>
    </message>
    <message>
        <source>y·f(x) = 1, so no slack</source>
        <translation>y·f(x) = 1，因此没有松弛量</translation>
    </message>
    <message>
        <source>On the right side of the boundary, with slack εᵢ up to 1</source>
        <translation>在边界的正确一侧，松弛量 εᵢ 不超过 1</translation>
    </message>
    <message>
        <source>On the wrong side of the boundary, with slack εᵢ above 1</source>
        <translation>在边界的错误一侧，松弛量 εᵢ 大于 1</translation>
    </message>
    <message>
        <source>The residual is exactly ±ε</source>
        <translation>残差恰为 ±ε</translation>
    </message>
    <message>
        <source>The residual is beyond ±ε, and the excess is paid for</source>
        <translation>残差超出 ±ε，超出部分计入代价</translation>
    </message>
    <message>
        <source>The share of these points that is misclassified</source>
        <translation>这些点中被误分类的比例</translation>
    </message>
    <message>
        <source>The root of the mean squared residual</source>
        <translation>残差的均方根</translation>
    </message>
    <message>
        <source>The same, on the points that the fit has never seen</source>
        <translation>同一指标，在未参与拟合的点上计算</translation>
    </message>
    <message>
        <source>The share that is outside the frontier</source>
        <translation>落在边界之外的点所占的比例</translation>
    </message>
    <message>
        <source>Margin errors</source>
        <translation>间隔错误</translation>
    </message>
    <message>
        <source>The share of the points with slack, each by its weight</source>
        <translation>有松弛量的点所占的比例，按权重计</translation>
    </message>
    <message>
        <source>It lies between the shares above and below it</source>
        <translation>它介于上下两个比例之间</translation>
    </message>
    <message>
        <source>≤ support vectors</source>
        <translation>≤ 支持向量</translation>
    </message>
    <message>
        <source>The share of the points with α &gt; 0, each by its weight</source>
        <translation>α &gt; 0 的点所占的比例，按权重计</translation>
    </message>
    <message>
        <source>From the boundary to either margin: 1/‖β‖</source>
        <translation>决策边界到任一间隔边界的距离：1/‖β‖</translation>
    </message>
    <message>
        <source>across, 2/‖β‖</source>
        <translation>总宽度 2/‖β‖</translation>
    </message>
    <message>
        <source>From one margin to the other</source>
        <translation>两条间隔边界之间的距离</translation>
    </message>
    <message>
        <source>The smallest price of slack that gives this same fit</source>
        <translation>能得到相同拟合的最小松弛代价</translation>
    </message>
    <message>
        <source>ISL calls this C. Allowing this much slack in all gives this same fit.</source>
        <translation>ISL 称之为 C。允许的松弛总量取此值，会得到相同的拟合。</translation>
    </message>
    <message>
        <source>Most slack in one fit</source>
        <translation>单个分类器的最大松弛总量</translation>
    </message>
    <message>
        <source>A slack budget caps each two-class fit by itself</source>
        <translation>松弛预算分别限制每个分类器</translation>
    </message>
    <message>
        <source>Penalty λ = 1/(2C)</source>
        <translation>正则化系数 λ = 1/(2C)</translation>
    </message>
    <message>
        <source>Minimising loss + λ‖β‖² gives this same fit</source>
        <translation>最小化“损失 + λ‖β‖²”会得到相同的拟合</translation>
    </message>
    <message>
        <source>Margin M, feature space</source>
        <translation>间隔 M（特征空间）</translation>
    </message>
    <message>
        <source>Margin M, standard units</source>
        <translation>间隔 M（标准化单位）</translation>
    </message>
    <message>
        <source>f(x) has {count:,} features; the Kernel tab spells it out.</source>
        <translation>f(x) 含 {count:,} 个特征；完整表达式见“核函数”选项卡。</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} / {total}</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>The training points are dealt into this many parts, and each is held out once</source>
        <translation>把训练点分成这么多份，每份轮流留出一次</translation>
    </message>
    <message>
        <source>Points that no fit sees, to measure it on</source>
        <translation>不参与任何拟合、只用来评估的点</translation>
    </message>
    <message>
        <source>Test %</source>
        <translation>测试 %</translation>
    </message>
    <message>
        <source>The share that is set aside</source>
        <translation>留作测试的比例</translation>
    </message>
    <message>
        <source>How many to test on</source>
        <translation>用多少个点来测试</translation>
    </message>
    <message>
        <source>TEST ON</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Nothing yet: choose</source>
        <translation>暂无，请选择</translation>
    </message>
    <message>
        <source>A split</source>
        <translation>随机划分</translation>
    </message>
    <message>
        <source>A fresh sample</source>
        <translation>新抽的样本</translation>
    </message>
    <message>
        <source>Another split</source>
        <translation>重新划分</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>换一组</translation>
    </message>
    <message>
        <source>Draw the test points again (now seed {seed})</source>
        <translation>重新抽取测试点（当前种子为 {seed}）</translation>
    </message>
    <message>
        <source>Other ▾</source>
        <translation>其他 ▾</translation>
    </message>
    <message>
        <source>The kernel: how alike two points are. ⟨x, x′⟩ is their dot product.</source>
        <translation>核函数：衡量两个点的相似程度。⟨x, x′⟩ 是它们的内积。</translation>
    </message>
    <message>
        <source>KERNEL</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>on {count} ticked</source>
        <translation>已勾选 {count} 项</translation>
    </message>
    <message>
        <source>Cost C: the price of slack, as in software</source>
        <translation>代价 C：松弛量的单价，与软件中的一致</translation>
    </message>
    <message>
        <source>Slack budget: ISL&apos;s C</source>
        <translation>松弛预算：ISL 中的 C</translation>
    </message>
    <message>
        <source>Penalty λ: loss + λ‖β‖²</source>
        <translation>正则化系数 λ：损失 + λ‖β‖²</translation>
    </message>
    <message>
        <source>Share ν: a limit on the margin errors</source>
        <translation>比例 ν：间隔错误的上限</translation>
    </message>
    <message>
        <source>Soft margin</source>
        <translation>软间隔</translation>
    </message>
    <message>
        <source>Points may enter the margin, at a cost</source>
        <translation>允许点进入间隔，但要付出代价</translation>
    </message>
    <message>
        <source>Hard margin</source>
        <translation>硬间隔</translation>
    </message>
    <message>
        <source>No point may enter it: the maximal margin classifier</source>
        <translation>不允许任何点进入间隔：即最大间隔分类器</translation>
    </message>
    <message>
        <source>The price of one unit of slack. ISL&apos;s C is a budget, and runs the other way.</source>
        <translation>每单位松弛量的代价。ISL 中的 C 是预算，作用方向与此相反。</translation>
    </message>
    <message>
        <source>Slack budget</source>
        <translation>松弛预算</translation>
    </message>
    <message>
        <source>The most that the slacks of a two-class fit may add up to. ISL calls this C.</source>
        <translation>一个二分类拟合中松弛量之和的上限。ISL 称之为 C。</translation>
    </message>
    <message>
        <source>no slack: hard margin</source>
        <translation>无松弛：硬间隔</translation>
    </message>
    <message>
        <source>all one class</source>
        <translation>全判为一类</translation>
    </message>
    <message>
        <source>The weight of ‖β‖² beside the loss: λ = 1/(2C)</source>
        <translation>‖β‖² 相对于损失的权重：λ = 1/(2C)</translation>
    </message>
    <message>
        <source>Share ν</source>
        <translation>比例 ν</translation>
    </message>
    <message>
        <source>At most this share of the points has slack, and at least this share has α &gt; 0.</source>
        <translation>有松弛量的点至多占这个比例，α &gt; 0 的点至少占这个比例。</translation>
    </message>
    <message>
        <source>At most this share of the points is outside the frontier.</source>
        <translation>边界之外的点至多占这个比例。</translation>
    </message>
    <message>
        <source>few outliers</source>
        <translation>离群点少</translation>
    </message>
    <message>
        <source>many outliers</source>
        <translation>离群点多</translation>
    </message>
    <message>
        <source>Residuals up to this size cost nothing. It is in the target&apos;s units.</source>
        <translation>不超过此值的残差不计代价。单位与目标变量相同。</translation>
    </message>
    <message>
        <source>every residual counts</source>
        <translation>残差全部计入</translation>
    </message>
    <message>
        <source>wide tube</source>
        <translation>宽间隔带</translation>
    </message>
    <message>
        <source>Each two-class fit now gets this same budget, and so a cost of its own.</source>
        <translation>现在每个分类器的预算都相同，因此各有各的代价。</translation>
    </message>
    <message>
        <source>wide margin</source>
        <translation>间隔宽</translation>
    </message>
    <message>
        <source>few violations</source>
        <translation>越界点少</translation>
    </message>
    <message>
        <source>flatter</source>
        <translation>更平坦</translation>
    </message>
    <message>
        <source>closer to the points</source>
        <translation>更贴近数据点</translation>
    </message>
    <message>
        <source>strong penalty</source>
        <translation>惩罚强</translation>
    </message>
    <message>
        <source>close to the points</source>
        <translation>贴近数据点</translation>
    </message>
    <message>
        <source>Choose a rival model, or regression</source>
        <translation>选择对比模型，或改做回归</translation>
    </message>
    <message>
        <source>Shuffle the perceptron</source>
        <translation>打乱感知机的顺序</translation>
    </message>
    <message>
        <source>Visit the points in another order, which gives another line</source>
        <translation>换一种顺序访问各点，得到另一条直线</translation>
    </message>
    <message>
        <source>Nearest k</source>
        <translation>近邻数 k</translation>
    </message>
    <message>
        <source>How many of the nearest points vote</source>
        <translation>由最近的多少个点投票</translation>
    </message>
    <message>
        <source>One-vs-one</source>
        <translation>一对一</translation>
    </message>
    <message>
        <source>A fit for each pair of classes, and then a vote</source>
        <translation>每两个类别拟合一次，再投票决定</translation>
    </message>
    <message>
        <source>One-vs-all</source>
        <translation>一对其余</translation>
    </message>
    <message>
        <source>A fit of each class against the rest; the largest f wins</source>
        <translation>每个类别与其余类别拟合一次，f 最大者胜出</translation>
    </message>
    <message>
        <source>Weight each class inversely to its size, so that a small one counts as much.
The sizes are counted when you switch this on, and not again as you edit.</source>
        <translation>按类别大小的倒数加权，使小类别同样重要。
类别大小只在开启此项时统计，编辑数据点时不再更新。</translation>
    </message>
    <message>
        <source>Recount</source>
        <translation>重新统计</translation>
    </message>
    <message>
        <source>The classes have changed size since these weights were set</source>
        <translation>设定这些权重之后，类别大小已有变化</translation>
    </message>
    <message>
        <source>These settings are for the overlay only.</source>
        <translation>这些设置只用于叠加的模型。</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Balance the priors</source>
        <translation>平衡先验概率</translation>
    </message>
    <message>
        <source>Balance the classes</source>
        <translation>平衡各类别</translation>
    </message>
    <message>
        <source>Balance {weights}</source>
        <translation>平衡 {weights}</translation>
    </message>
    <message>
        <source>Look at one of the two-class fits, with its margins</source>
        <translation>查看其中一个分类器及其间隔</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>全部类别</translation>
    </message>
    <message>
        <source>A bump with long tails</source>
        <translation>长尾的凸起</translation>
    </message>
    <message>
        <source>A sum of two kernels</source>
        <translation>两个核之和</translation>
    </message>
    <message>
        <source>Only the first feature</source>
        <translation>只用第一个特征</translation>
    </message>
    <message>
        <source>Ripples: not a kernel</source>
        <translation>波纹：不是核</translation>
    </message>
    <message>
        <source>Minus the distance: not a kernel</source>
        <translation>负的距离：不是核</translation>
    </message>
    <message>
        <source>The kernel&apos;s formula</source>
        <translation>核的公式</translation>
    </message>
    <message>
        <source>Write in dot for ⟨x, x′⟩, dist for ‖x − x′‖, and gamma.
With two features, x is x1 and x2, and x′ is z1 and z2.</source>
        <translation>用 dot 表示 ⟨x, x′⟩，dist 表示 ‖x − x′‖，还可以用 gamma。
只有两个特征时，x 是 x1 和 x2，x′ 是 z1 和 z2。</translation>
    </message>
    <message>
        <source>Try ▾</source>
        <translation>示例 ▾</translation>
    </message>
    <message>
        <source>it would be over {most} MB; remove the pins of other points</source>
        <translation>文件将超过 {most} MB；请移除基于其他数据点的固定拟合</translation>
    </message>
    <message>
        <source>Cannot save {name}: {cause}.</source>
        <translation>无法保存 {name}：{cause}。</translation>
    </message>
    <message>
        <source>d MMMM, HH:mm</source>
        <translation>M 月 d 日 HH:mm</translation>
    </message>
    <message>
        <source>step {number}</source>
        <translation>第 {number} 步</translation>
    </message>
    <message>
        <source>a lesson of yours</source>
        <translation>你制作的课程</translation>
    </message>
    <message>
        <source>before it was saved over</source>
        <translation>被覆盖之前</translation>
    </message>
    <message>
        <source>{time} ({about})</source>
        <translation>{time}（{about}）</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Scenes, lessons and tables</source>
        <translation>场景、课程和表格</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Save scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>{name} already exists.</source>
        <translation>{name} 已存在。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation>要替换它吗？</translation>
    </message>
    <message>
        <source>No copy of the old {name} can be kept ({cause}).</source>
        <translation>无法保留旧 {name} 的副本（{cause}）。</translation>
    </message>
    <message>
        <source>Save your changes to {name}?</source>
        <translation>要保存对 {name} 的更改吗？</translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation>要保存你的工作吗？</translation>
    </message>
    <message>
        <source>Nothing is lost. Try File &gt; Save as.</source>
        <translation>内容没有丢失。请试试“文件 &gt; 另存为”。</translation>
    </message>
    <message>
        <source>About svmgui</source>
        <translation>关于 svmgui</translation>
    </message>
    <message>
        <source>Built on Python {python}, Qt {qt} and PySide6 (LGPL 3), pyqtgraph, NumPy and SciPy.</source>
        <translation>基于 Python {python}、Qt {qt} 和 PySide6（LGPL 3）、pyqtgraph、NumPy 及 SciPy 构建。</translation>
    </message>
    <message>
        <source>Their licences are in {folder}.</source>
        <translation>它们的许可证位于 {folder}。</translation>
    </message>
    <message>
        <source>Support vector machines, after chapter 9 of &lt;i&gt;An Introduction to Statistical Learning&lt;/i&gt; by James, Witten, Hastie and Tibshirani. It never uses the network.</source>
        <translation>支持向量机，内容依据 James、Witten、Hastie 和 Tibshirani 所著《统计学习导论》（&lt;i&gt;An Introduction to Statistical Learning&lt;/i&gt;）第 9 章。本软件从不联网。</translation>
    </message>
    <message>
        <source>Data: {credits}.</source>
        <translation>数据：{credits}。</translation>
    </message>
    <message>
        <source>Errors are logged in {path}.</source>
        <translation>错误记录在 {path}。</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>意外错误</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制详细信息</translation>
    </message>
    <message>
        <source>Something went wrong, but your points are safe.
This is also in {path}.</source>
        <translation>出了点问题，但你的数据点没有丢失。
以下内容也已记入 {path}。</translation>
    </message>
    <message>
        <source>What you had made is kept: use Undo, or File &gt; Restore unsaved work at any time.</source>
        <translation>之前的工作已保留：可以撤销，或随时使用“文件 &gt; 恢复未保存的工作”。</translation>
    </message>
    <message>
        <source>That is a hand-in. Open its homework first, or use Lessons &gt; Mark homework.</source>
        <translation>这是一份答卷。请先打开对应的作业，或使用“课程 &gt; 批改作业”。</translation>
    </message>
    <message>
        <source>There is no table to paste; copy some cells first.</source>
        <translation>没有可粘贴的表格，请先复制一些单元格。</translation>
    </message>
    <message>
        <source>Open the table again to choose its columns.</source>
        <translation>请重新打开表格以选择列。</translation>
    </message>
    <message>
        <source>Another svmgui window has already taken that work.</source>
        <translation>另一个 svmgui 窗口已经恢复了那份工作。</translation>
    </message>
    <message>
        <source>Opening {name}</source>
        <translation>正在打开 {name}</translation>
    </message>
    <message>
        <source>{name} has been changed by something else since you opened it.</source>
        <translation>{name} 在你打开之后被其他程序修改过。</translation>
    </message>
    <message>
        <source>Some unsaved work cannot be written to the disk ({cause}). You can still restore and save it. Quit and lose it?</source>
        <translation>部分未保存的工作无法写入磁盘（{cause}）。你仍可以恢复并保存它。要退出并丢弃它吗？</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>已保存 {name}。</translation>
    </message>
    <message>
        <source>No backup of unsaved work can be kept ({cause}), so use File &gt; Save.</source>
        <translation>无法为未保存的工作保留备份（{cause}），请使用“文件 &gt; 保存”。</translation>
    </message>
    <message>
        <source>{statement}.</source>
        <translation>{statement}。</translation>
    </message>
    <message>
        <source>{target} is a number, so this is regression.</source>
        <translation>{target} 是数值，因此按回归处理。</translation>
    </message>
    <message>
        <source>The pinned models are refitted on these columns.</source>
        <translation>固定的模型已用这些列重新拟合。</translation>
    </message>
    <message>
        <source>Pins or test points that no longer suit are gone; Undo has them.</source>
        <translation>不再适用的固定拟合或测试点已移除；撤销即可找回。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>No thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>It stays in File &gt; Restore unsaved work</source>
        <translation>以后仍可在“文件 &gt; 恢复未保存的工作”中找到</translation>
    </message>
    <message>
        <source>There is unsaved work from {time}.</source>
        <translation>有一份未保存的工作：{time}。</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>no copy of the old file can be kept ({cause})</source>
        <translation>无法保留旧文件的副本（{cause}）</translation>
    </message>
    <message>
        <source>File &gt; Restore unsaved work is full; delete its older half there</source>
        <translation>“文件 &gt; 恢复未保存的工作”已满；请在那里删除较早的一半</translation>
    </message>
    <message>
        <source>Whatever you leave unsaved is kept here</source>
        <translation>未保存的工作都会保留在这里</translation>
    </message>
    <message>
        <source>Delete the older half…</source>
        <translation>删除较早的一半…</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>更早</translation>
    </message>
    <message>
        <source>Delete the unsaved work from {time} and before ({count} in all)? This cannot be undone.</source>
        <translation>要删除 {time} 及更早的未保存工作（共 {count} 份）吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>另存为 PDF</translation>
    </message>
    <message>
        <source>This fit as code</source>
        <translation>当前拟合的代码</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>The points are inside the script, so it needs no other file.</source>
        <translation>数据点已写在脚本中，无需其他文件。</translation>
    </message>
    <message>
        <source>Only part of it is shown here. Copy and Save take all of it, with every point.</source>
        <translation>此处只显示一部分。复制和保存的是完整脚本，包含所有数据点。</translation>
    </message>
    <message>
        <source>The script is on the clipboard.</source>
        <translation>脚本已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Save script</source>
        <translation>保存脚本</translation>
    </message>
    <message>
        <source>&amp;Export the canvas…</source>
        <translation>导出画布(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the &amp;panel…</source>
        <translation>导出面板(&amp;P)…</translation>
    </message>
    <message>
        <source>Export the points as &amp;CSV…</source>
        <translation>将数据点导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>Show as co&amp;de…</source>
        <translation>显示为代码(&amp;D)…</translation>
    </message>
    <message>
        <source>Cop&amp;y the canvas</source>
        <translation>复制画布(&amp;Y)</translation>
    </message>
    <message>
        <source>Copy the &amp;panel</source>
        <translation>复制面板(&amp;P)</translation>
    </message>
    <message>
        <source>That is still being worked out. Try again when it is done.</source>
        <translation>仍在计算中，请在完成后重试。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Export the points</source>
        <translation>导出数据点</translation>
    </message>
    <message>
        <source>There is no fit to show as code.</source>
        <translation>没有可显示为代码的拟合。</translation>
    </message>
    <message>
        <source>Writing the scripts</source>
        <translation>正在生成脚本</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The panes</source>
        <translation>窗格</translation>
    </message>
    <message>
        <source>The canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>The panel</source>
        <translation>面板</translation>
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
        <source>Text size (%)</source>
        <translation>文字大小（%）</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>正在处理</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>Record a &amp;GIF</source>
        <translation>录制 GIF(&amp;G)</translation>
    </message>
    <message>
        <source>{animation}…</source>
        <translation>{animation}…</translation>
    </message>
    <message>
        <source>Nothing on show has a Play button</source>
        <translation>当前没有可播放的内容</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Recording {name}</source>
        <translation>正在录制 {name}</translation>
    </message>
    <message>
        <source>The recording was interrupted, and is not saved.</source>
        <translation>录制被中断，未保存。</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>用作</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>前几个值</translation>
    </message>
    <message>
        <source>a feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>0/1 features</source>
        <translation>0/1 特征</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>目标变量</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Space ticks or unticks a column.</source>
        <translation>按空格键可勾选或取消勾选一列。</translation>
    </message>
    <message>
        <source>a category</source>
        <translation>分类变量</translation>
    </message>
    <message>
        <source>free text</source>
        <translation>自由文本</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空</translation>
    </message>
    <message>
        <source>side notes</source>
        <translation>旁注</translation>
    </message>
    <message>
        <source>row names</source>
        <translation>行名</translation>
    </message>
    <message>
        <source>numbers, and a stray</source>
        <translation>数值，混有非数值</translation>
    </message>
    <message>
        <source>numbers, {count:,} gaps</source>
        <translation>数值，{count:,} 个缺失值</translation>
    </message>
    <message>
        <source>numbers, 1 gap</source>
        <translation>数值，1 个缺失值</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>The points changed while that was read; choose it again.</source>
        <translation>读取期间数据点发生了变化，请重新选择该文件。</translation>
    </message>
    <message>
        <source>Test rows with a gap, and left out: {count:,}.</source>
        <translation>有 {count:,} 行测试数据含缺失值，已略去。</translation>
    </message>
    <message>
        <source>Open {name}</source>
        <translation>打开 {name}</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>对应</translation>
    </message>
    <message>
        <source>In the training data, the selected column is</source>
        <translation>所选的列在训练数据中是</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>正在准备</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>The first row holds the columns&apos; names</source>
        <translation>第一行是列名</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>句点作小数点</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>逗号作小数点</translation>
    </message>
    <message>
        <source>Spellings such as Yes and yes</source>
        <translation>Yes 与 yes 之类的不同写法</translation>
    </message>
    <message>
        <source>Merge slips</source>
        <translation>合并笔误</translation>
    </message>
    <message>
        <source>Merge all spellings</source>
        <translation>合并所有写法</translation>
    </message>
    <message>
        <source>Merge none</source>
        <translation>不合并</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>The marks for a missing value, with commas between them</source>
        <translation>表示缺失值的记号，用逗号分隔</translation>
    </message>
    <message>
        <source>{rows} and {features}, to predict {target} as a number.</source>
        <translation>{rows}、{features}，预测 {target} 的数值。</translation>
    </message>
    <message>
        <source>{rows} and {features}, to predict {target}: {classes}.</source>
        <translation>{rows}、{features}，预测 {target}：{classes}。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标变量</translation>
    </message>
    <message>
        <source>The value</source>
        <translation>该值</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Tick the defaults</source>
        <translation>按默认勾选</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>全不勾选</translation>
    </message>
    <message>
        <source>as</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Every row is used.</source>
        <translation>所有行都会用到。</translation>
    </message>
    <message>
        <source>{name} ({count:,})</source>
        <translation>{name}（{count:,}）</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Each different value is a class</source>
        <translation>每个不同的值为一个类别</translation>
    </message>
    <message>
        <source>Above its median</source>
        <translation>是否大于中位数</translation>
    </message>
    <message>
        <source>Two classes: above the median, or not</source>
        <translation>两个类别：大于中位数，或不大于</translation>
    </message>
    <message>
        <source>Above a value</source>
        <translation>是否大于某值</translation>
    </message>
    <message>
        <source>Two classes: above a value of your choice, or not</source>
        <translation>两个类别：大于你指定的值，或不大于</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Support vector regression</source>
        <translation>支持向量回归</translation>
    </message>
    <message>
        <source>{name} is free text.</source>
        <translation>{name}是自由文本。</translation>
    </message>
    <message>
        <source>Choose what to predict, at the top.</source>
        <translation>请在顶部选择要预测的列。</translation>
    </message>
    <message>
        <source>Split it, or predict it as a number.</source>
        <translation>请将它分成两类，或按数值来预测。</translation>
    </message>
    <message>
        <source>Mend the file, or untick that column.</source>
        <translation>请修正文件，或取消勾选该列。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>What each point pays</source>
        <translation>每个点的损失</translation>
    </message>
    <message>
        <source>The points as a table, the probe, and a line of your own</source>
        <translation>数据点表格、探针，以及你自己的直线</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Test points, ROC curves, tuning, models side by side, and variance</source>
        <translation>测试点、ROC 曲线、调参、模型比较和方差</translation>
    </message>
    <message>
        <source>Extra features, the lift into 3-D, and the kernel matrix</source>
        <translation>扩展特征、升到三维，以及核矩阵</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>The dual, solving it by hand or by SMO, and the working</source>
        <translation>对偶问题、亲手或用 SMO 求解，以及求解过程</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Your line</source>
        <translation>你的直线</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>调参</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>升维</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>曲面</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Dual</source>
        <translation>对偶问题</translation>
    </message>
    <message>
        <source>Be the solver</source>
        <translation>亲手求解</translation>
    </message>
    <message>
        <source>SMO</source>
        <translation>SMO</translation>
    </message>
    <message>
        <source>Working out</source>
        <translation>求解过程</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>The error on the points that it was fitted to</source>
        <translation>在拟合所用的点上的误差</translation>
    </message>
    <message>
        <source>CV</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>The cross-validated error, on the training points</source>
        <translation>训练点上的交叉验证误差</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>The error on the test points</source>
        <translation>测试点上的误差</translation>
    </message>
    <message>
        <source>The area under the ROC curve: for the test points, if there are any</source>
        <translation>ROC 曲线下的面积：有测试点时按测试点计算</translation>
    </message>
    <message>
        <source>SVs</source>
        <translation>SV 数</translation>
    </message>
    <message>
        <source>The number of support vectors</source>
        <translation>支持向量的个数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜出</translation>
    </message>
    <message>
        <source>On how many of {splits} other splits it does best in testing</source>
        <translation>在另外 {splits} 次划分中，它有几次测试表现最好</translation>
    </message>
    <message>
        <source>Wins counts how often each has the highest test AUC on {splits} other splits (a tie counts for both).</source>
        <translation>“胜出”是各模型在另外 {splits} 次划分中测试 AUC 最高的次数（并列时都计入）。</translation>
    </message>
    <message>
        <source>Wins counts how often each has the lowest test error on {splits} other splits (a tie counts for both).</source>
        <translation>“胜出”是各模型在另外 {splits} 次划分中测试误差最低的次数（并列时都计入）。</translation>
    </message>
    <message>
        <source>{model}. This is on the canvas.</source>
        <translation>{model}。这是画布上的模型。</translation>
    </message>
    <message>
        <source>{model}. Click to use its settings.</source>
        <translation>{model}。点击可采用其设置。</translation>
    </message>
    <message>
        <source>It was fitted to other features, or to some of these test points.</source>
        <translation>它拟合时用了其他特征，或用到了其中一些测试点。</translation>
    </message>
    <message>
        <source>Models compared</source>
        <translation>模型比较</translation>
    </message>
    <message>
        <source>Training ROC curves</source>
        <translation>训练 ROC 曲线</translation>
    </message>
    <message>
        <source>Test ROC curves</source>
        <translation>测试 ROC 曲线</translation>
    </message>
    <message>
        <source>Pin this model</source>
        <translation>固定此模型</translation>
    </message>
    <message>
        <source>Remove this pin</source>
        <translation>移除这个固定的拟合</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>That model was fitted to other features.</source>
        <translation>该模型是用其他特征拟合的。</translation>
    </message>
    <message>
        <source>other points</source>
        <translation>其他数据点</translation>
    </message>
    <message>
        <source>In training: {auc:.3f}</source>
        <translation>训练时：{auc:.3f}</translation>
    </message>
    <message>
        <source>CV has {folds} folds.</source>
        <translation>交叉验证分 {folds} 折。</translation>
    </message>
    <message>
        <source>AUC is for the test points.</source>
        <translation>AUC 按测试点计算。</translation>
    </message>
    <message>
        <source>AUC is for the training points.</source>
        <translation>AUC 按训练点计算。</translation>
    </message>
    <message>
        <source>If no model wins nearly all, one split&apos;s ranking is largely luck.</source>
        <translation>若没有哪个模型几乎全胜，单次划分的排名多半靠运气。</translation>
    </message>
    <message>
        <source>Pin this model and change it, to compare the two.</source>
        <translation>固定此模型后再修改它，即可比较两者。</translation>
    </message>
    <message>
        <source>Tick extra features. The model stays linear in them, and its boundary curves on the canvas.</source>
        <translation>勾选额外的特征。模型对这些特征仍是线性的，而画布上的边界会变弯。</translation>
    </message>
    <message>
        <source>This kernel brings its own features. Ticking one here switches to the linear kernel.</source>
        <translation>此核函数自带特征。在这里勾选会切换为线性核。</translation>
    </message>
    <message>
        <source>Ticking squares and products needs exactly two features. A kernel takes any number.</source>
        <translation>恰有两个特征时才能勾选平方项和乘积项。核函数则不限特征个数。</translation>
    </message>
    <message>
        <source>Nearest neighbours use only distances, and take no extra features.</source>
        <translation>近邻法只用距离，不接受额外的特征。</translation>
    </message>
    <message>
        <source>The kernel never lists these: K(x, x′) is their dot product, with each one weighted. So it fits a little differently from the same features ticked above.</source>
        <translation>核函数从不列出这些特征：K(x, x′) 就是它们各自加权后的内积。因此其拟合与在上方勾选同样的特征略有不同。</translation>
    </message>
    <message>
        <source>ENLARGED FEATURES</source>
        <translation>扩展特征</translation>
    </message>
    <message>
        <source>WHAT THE POLYNOMIAL KERNEL STANDS FOR</source>
        <translation>多项式核所代表的特征</translation>
    </message>
    <message>
        <source>X₁ is {first}, and X₂ is {second}.</source>
        <translation>X₁ 是 {first}，X₂ 是 {second}。</translation>
    </message>
    <message>
        <source>Z is X in standard units.</source>
        <translation>Z 是标准化后的 X。</translation>
    </message>
    <message>
        <source>A model needs at least one feature.</source>
        <translation>模型至少需要一个特征。</translation>
    </message>
    <message>
        <source>How many a table has</source>
        <translation>表格有多少列</translation>
    </message>
    <message>
        <source>Columns p</source>
        <translation>列数 p</translation>
    </message>
    <message>
        <source>degree d</source>
        <translation>次数 d</translation>
    </message>
    <message>
        <source>features for p = 2</source>
        <translation>p = 2 时的特征数</translation>
    </message>
    <message>
        <source>{degree}  ◂ now</source>
        <translation>{degree}  ◂ 当前</translation>
    </message>
    <message>
        <source>for p = {columns:,}</source>
        <translation>p = {columns:,} 时</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>擦掉</translation>
    </message>
    <message>
        <source>What the fit sees</source>
        <translation>模型看到的图像</translation>
    </message>
    <message>
        <source>Where the prediction comes from</source>
        <translation>预测值的来源</translation>
    </message>
    <message>
        <source>The nearest support vectors</source>
        <translation>最相似的支持向量</translation>
    </message>
    <message>
        <source>most like your drawing</source>
        <translation>与你写的最相似</translation>
    </message>
    <message>
        <source>The nearest training points</source>
        <translation>最相似的训练点</translation>
    </message>
    <message>
        <source>The pad is full. Press Wipe to start again.</source>
        <translation>手写板已写满。请按“擦掉”重新开始。</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>误分类的点</translation>
    </message>
    <message>
        <source>8→1 is an 8 that was called 1.</source>
        <translation>8→1 表示把 8 判成了 1。</translation>
    </message>
    <message>
        <source>The largest α first. These alone decide the fit.</source>
        <translation>按 α 从大到小排列。拟合只由它们决定。</translation>
    </message>
    <message>
        <source>Mistakes: {trained:,} in training</source>
        <translation>误分类：训练点 {trained:,} 个</translation>
    </message>
    <message>
        <source>Mistakes: {tested:,} in testing, {trained:,} in training</source>
        <translation>误分类：测试点 {tested:,} 个，训练点 {trained:,} 个</translation>
    </message>
    <message>
        <source>This model has no support vectors.</source>
        <translation>此模型没有支持向量。</translation>
    </message>
    <message>
        <source>Support vectors of {pair}: {count:,}</source>
        <translation>{pair} 的支持向量：{count:,} 个</translation>
    </message>
    <message>
        <source>Support vectors: {count:,} of {total:,}</source>
        <translation>支持向量：{total:,} 个点中的 {count:,} 个</translation>
    </message>
    <message>
        <source>Draw a digit here</source>
        <translation>在这里写一个数字</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>图库</translation>
    </message>
    <message>
        <source>The mistakes and the support vectors</source>
        <translation>误分类的点和支持向量</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>A linear fit&apos;s β as an image</source>
        <translation>把线性拟合的 β 画成图像</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>手写</translation>
    </message>
    <message>
        <source>Draw a digit for the fit to read</source>
        <translation>写一个数字，让模型来识别</translation>
    </message>
    <message>
        <source>The pair of classes</source>
        <translation>要比较的两个类别</translation>
    </message>
    <message>
        <source>f(x) is {start} plus each pixel&apos;s ink times its weight β. Below 0 it says {negative}, and above 0 it says {positive}.</source>
        <translation>f(x) 等于 {start} 加上各像素的墨量与其权重 β 的乘积之和。小于 0 判为 {negative}，大于 0 判为 {positive}。</translation>
    </message>
    <message>
        <source>average</source>
        <translation>平均图像</translation>
    </message>
    <message>
        <source>Each point rises by a third feature, worked out from its other two.</source>
        <translation>每个点按第三个特征升高，该特征由另外两个算出。</translation>
    </message>
    <message>
        <source>A linear SVM is fitted to the three features. Its plane and margins cut the surface.</source>
        <translation>用这三个特征拟合线性 SVM，其平面和间隔边界与曲面相交。</translation>
    </message>
    <message>
        <source>The cut falls back onto the floor: a flat boundary up here is a curve on the canvas.</source>
        <translation>交线落回底面：高处平直的边界，在画布上是一条曲线。</translation>
    </message>
    <message>
        <source>The canvas shows the lifted fit ({model}), in place of your own.</source>
        <translation>画布显示的是升维后的拟合（{model}），而不是你设置的模型。</translation>
    </message>
    <message>
        <source>Z₁ and Z₂ are the canvas&apos;s axes, in the fitted units; the other features take no part.</source>
        <translation>Z₁ 和 Z₂ 是画布的两个坐标轴，采用拟合时的单位；其他特征不参与。</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>钟形</translation>
    </message>
    <message>
        <source>Lift by {formula}</source>
        <translation>按 {formula} 升维</translation>
    </message>
    <message>
        <source>The lifted points</source>
        <translation>升维后的点</translation>
    </message>
    <message>
        <source>The lift</source>
        <translation>升维过程</translation>
    </message>
    <message>
        <source>support vector of the plane</source>
        <translation>平面的支持向量</translation>
    </message>
    <message>
        <source>the lifted plane&apos;s cut</source>
        <translation>升维平面的交线</translation>
    </message>
    <message>
        <source>f = {formula}, with training error {error}.</source>
        <translation>f = {formula}，训练误差为 {error}。</translation>
    </message>
    <message>
        <source>This is {pair}.</source>
        <translation>当前显示：{pair}。</translation>
    </message>
    <message>
        <source>Hinge (SVM)</source>
        <translation>合页（SVM）</translation>
    </message>
    <message>
        <source>Logistic loss</source>
        <translation>逻辑损失</translation>
    </message>
    <message>
        <source>ln(1 + exp(−y·f(x)))</source>
        <translation>ln(1 + exp(−y·f(x)))</translation>
    </message>
    <message>
        <source>0–1</source>
        <translation>0–1</translation>
    </message>
    <message>
        <source>1 where y·f(x) ≤ 0, and else 0</source>
        <translation>y·f(x) ≤ 0 时为 1，否则为 0</translation>
    </message>
    <message>
        <source>Squared hinge</source>
        <translation>平方合页</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Outlier&apos;s loss</source>
        <translation>离群点的损失</translation>
    </message>
    <message>
        <source>ε-insensitive (SVR)</source>
        <translation>ε 不敏感（SVR）</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>绝对值</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>平方</translation>
    </message>
    <message>
        <source>Each point is shown at its worst y·f(x) among its two-class fits. The totals add up all the fits.</source>
        <translation>每个点按它在各二分类拟合中最差的 y·f(x) 显示。合计是所有拟合之和。</translation>
    </message>
    <message>
        <source>These are the losses of your {f}. They depend on its scale: doubling β doubles each y·f(x).</source>
        <translation>这些是你的 {f} 的损失，取决于其尺度：β 加倍，每个 y·f(x) 也加倍。</translation>
    </message>
    <message>
        <source>{loss} + penalty λ‖β‖² = objective</source>
        <translation>{loss} + 惩罚项 λ‖β‖² = 目标函数</translation>
    </message>
    <message>
        <source>{loss} (must be 0) + ‖β‖² = objective</source>
        <translation>{loss}（必须为 0）+ ‖β‖² = 目标函数</translation>
    </message>
    <message>
        <source>hinge loss</source>
        <translation>合页损失</translation>
    </message>
    <message>
        <source>logistic loss</source>
        <translation>逻辑损失</translation>
    </message>
    <message>
        <source>ε-insensitive loss</source>
        <translation>ε 不敏感损失</translation>
    </message>
    <message>
        <source>This loss, summed over all the points</source>
        <translation>所有点的该项损失之和</translation>
    </message>
    <message>
        <source>The fit is the f that makes this sum smallest</source>
        <translation>拟合就是使这个和最小的 f</translation>
    </message>
    <message>
        <source>Fit {model} too, and draw it on the canvas</source>
        <translation>同时拟合另一模型（{model}），并画在画布上</translation>
    </message>
    <message>
        <source>CURVES</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>OVERLAY</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>WEIGHTED TOTAL</source>
        <translation>加权合计</translation>
    </message>
    <message>
        <source>TOTAL</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>for its own f(x)</source>
        <translation>按其自身的 f(x)</translation>
    </message>
    <message>
        <source>Least squares minimises squared loss alone.</source>
        <translation>最小二乘只最小化平方损失。</translation>
    </message>
    <message>
        <source>Least squares minimises squared loss + the same penalty, or it would meet every point.</source>
        <translation>最小二乘最小化平方损失 + 同样的惩罚项，否则它会穿过每个点。</translation>
    </message>
    <message>
        <source>{model} minimises its own loss + λ‖β‖²:</source>
        <translation>{model}：最小化自身的损失 + λ‖β‖²</translation>
    </message>
    <message>
        <source>Each point&apos;s loss</source>
        <translation>各点的损失</translation>
    </message>
    <message>
        <source>residual y − f(x)</source>
        <translation>残差 y − f(x)</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>← {count} further</source>
        <translation>← 更远处还有 {count} 个</translation>
    </message>
    <message>
        <source>{count} further →</source>
        <translation>还有 {count} 个 →</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>tube</source>
        <translation>ε-间隔带</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>正常点</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>间隔内</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>间隔外</translation>
    </message>
    <message>
        <source>Kernel matrix</source>
        <translation>核矩阵</translation>
    </message>
    <message>
        <source>Grey out all but support vectors</source>
        <translation>非支持向量显示为灰色</translation>
    </message>
    <message>
        <source>f(x) has a term only for each point that is in colour</source>
        <translation>f(x) 中只有彩色的点才各有一项</translation>
    </message>
    <message>
        <source>The explicit features</source>
        <translation>显式特征</translation>
    </message>
    <message>
        <source>For points {first} and {second}:</source>
        <translation>对于点 {first} 和点 {second}：</translation>
    </message>
    <message>
        <source>the pair whose K is spelled out</source>
        <translation>展开计算 K 的点对</translation>
    </message>
    <message>
        <source>witness that K is no kernel</source>
        <translation>K 不是核的反例</translation>
    </message>
    <message>
        <source>{count} of the {total:,} points</source>
        <translation>{total:,} 个点中的 {count} 个</translation>
    </message>
    <message>
        <source>every pair</source>
        <translation>所有点对</translation>
    </message>
    <message>
        <source>K for {points}, sorted along X.</source>
        <translation>K 的取值（{points}），沿 X 排序。</translation>
    </message>
    <message>
        <source>K for {points}, sorted by class.</source>
        <translation>K 的取值（{points}），按类别排序。</translation>
    </message>
    <message>
        <source>The shades are logarithmic.</source>
        <translation>颜色深浅按对数刻度。</translation>
    </message>
    <message>
        <source>Point at a cell, or click to keep it.</source>
        <translation>指向单元格可查看，点击可保留。</translation>
    </message>
    <message>
        <source>Its features are infinitely many.</source>
        <translation>它有无穷多个特征。</translation>
    </message>
    <message>
        <source>It has {count} features: too many to list.</source>
        <translation>共有 {count} 个特征，无法一一列出。</translation>
    </message>
    <message>
        <source>point {number}</source>
        <translation>点 {number}</translation>
    </message>
    <message>
        <source>feature φ</source>
        <translation>特征 φ</translation>
    </message>
    <message>
        <source>product</source>
        <translation>乘积</translation>
    </message>
    <message>
        <source>{count:,} others</source>
        <translation>其余 {count:,} 个</translation>
    </message>
    <message>
        <source>Eigenvalues</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>The largest and the smallest eigenvalues of K. Each bar&apos;s height is a square root, so that small ones show.</source>
        <translation>K 的最大和最小的一些特征值。柱高取了平方根，以便看清较小的值。</translation>
    </message>
    <message>
        <source>eigenvalues, {high} to {low}</source>
        <translation>特征值：{high} 到 {low}</translation>
    </message>
    <message>
        <source>The weights c on {count} points</source>
        <translation>{count} 个点上的权重 c</translation>
    </message>
    <message>
        <source>The weights c = {weights} on points {numbers}</source>
        <translation>点 {numbers} 上的权重 c = {weights}</translation>
    </message>
    <message>
        <source>{weights} give the “squared length” ΣΣ cᵢcⱼK = {value}.</source>
        <translation>{weights} 给出“长度的平方” ΣΣ cᵢcⱼK = {value}。</translation>
    </message>
    <message>
        <source>An SVM&apos;s f(x) is only a score. Platt&apos;s curve turns it into a probability, and is fitted to cross-validated scores.</source>
        <translation>SVM 的 f(x) 只是得分。Platt 曲线把它变成概率；这条曲线是用交叉验证的得分拟合的。</translation>
    </message>
    <message>
        <source>This model&apos;s f(x) is the log-odds, so the curve is fixed: 1 / (1 + exp(−f)).</source>
        <translation>这个模型的 f(x) 就是对数几率，所以曲线是固定的：1 / (1 + exp(−f))。</translation>
    </message>
    <message>
        <source>Reliable probabilities lie on the diagonal. A larger dot stands for more points.</source>
        <translation>可靠的概率落在对角线上。圆点越大，代表的点越多。</translation>
    </message>
    <message>
        <source>Cross-validating the scores…</source>
        <translation>正在对得分做交叉验证…</translation>
    </message>
    <message>
        <source>The curve is flat: f(x) tells nothing.</source>
        <translation>曲线是平的：f(x) 不提供任何信息。</translation>
    </message>
    <message>
        <source>50% is on the boundary, at f = 0.</source>
        <translation>50% 就在边界上，即 f = 0 处。</translation>
    </message>
    <message>
        <source>50% is at f = {score}, not at 0.</source>
        <translation>50% 在 f = {score} 处，而不在 0 处。</translation>
    </message>
    <message>
        <source>From score to probability</source>
        <translation>从得分到概率</translation>
    </message>
    <message>
        <source>f(x), when held out</source>
        <translation>留出时的 f(x)</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>可靠性</translation>
    </message>
    <message>
        <source>true share</source>
        <translation>实际比例</translation>
    </message>
    <message>
        <source>Your {f} = {value}: positive side</source>
        <translation>你的 {f} = {value}：在正侧</translation>
    </message>
    <message>
        <source>Your {f} = {value}: negative side</source>
        <translation>你的 {f} = {value}：在负侧</translation>
    </message>
    <message>
        <source>f(x) is β₀ plus a share {share} from every point.</source>
        <translation>f(x) 等于 β₀ 加上每个点的贡献 {share}。</translation>
    </message>
    <message>
        <source>f(x) is β₀ plus a share {share} from each support vector.</source>
        <translation>f(x) 等于 β₀ 加上每个支持向量的贡献 {share}。</translation>
    </message>
    <message>
        <source>Point at the canvas, or type a place.</source>
        <translation>指向画布，或输入一个位置。</translation>
    </message>
    <message>
        <source>There is no fit to probe.</source>
        <translation>没有可探查的拟合。</translation>
    </message>
    <message>
        <source>Probability of {name}</source>
        <translation>{name} 的概率</translation>
    </message>
    <message>
        <source>All this is in standard units.</source>
        <translation>以上均采用标准单位。</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>预测类别</translation>
    </message>
    <message>
        <source>The sign of f(x) decides, or the vote</source>
        <translation>由 f(x) 的符号或投票决定</translation>
    </message>
    <message>
        <source>For the SVM this is a score, and not a probability</source>
        <translation>对 SVM 而言，这是得分而不是概率</translation>
    </message>
    <message>
        <source>It is worked out from f(x); Evaluate shows how.</source>
        <translation>它由 f(x) 算出；“评估”页说明了算法。</translation>
    </message>
    <message>
        <source>Distance to the boundary</source>
        <translation>到边界的距离</translation>
    </message>
    <message>
        <source>|f(x)| / ‖β‖, in the units that are fitted</source>
        <translation>|f(x)| / ‖β‖，采用拟合时的单位</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>作用范围</translation>
    </message>
    <message>
        <source>That far away, K has fallen to 0.37. For the radial kernel it is 1/√γ.</source>
        <translation>在这个距离上，K 降到 0.37。对高斯核来说它是 1/√γ。</translation>
    </message>
    <message>
        <source>Your {f} = 0: on its boundary</source>
        <translation>你的 {f} = 0：在其边界上</translation>
    </message>
    <message>
        <source>{distance} away</source>
        <translation>距离 {distance}</translation>
    </message>
    <message>
        <source>f(x) is the mean vote of the k nearest points, each of which votes −1 or +1.</source>
        <translation>f(x) 是最近的 k 个点投票的平均值，每个点投 −1 或 +1。</translation>
    </message>
    <message>
        <source>The perceptron&apos;s β adds up the points that it got wrong along the way.</source>
        <translation>感知机的 β 是它一路上分错的点累加而成的。</translation>
    </message>
    <message>
        <source>LDA has no support vectors. Its f(x) comes from the classes&apos; means and spread.</source>
        <translation>LDA 没有支持向量，其 f(x) 由各类的均值和离散度决定。</translation>
    </message>
    <message>
        <source>β₀ is 0 and every share has faded away, so f(x) is too small to have a sign.</source>
        <translation>β₀ 为 0，各项贡献都已衰减殆尽，所以 f(x) 小到没有正负。</translation>
    </message>
    <message>
        <source>A wider link is a larger share, and its bar shows which way it pushes.</source>
        <translation>连线越粗，贡献越大；对应的条形表示它推向哪一侧。</translation>
    </message>
    <message>
        <source>The shares fade with distance, so far away only β₀ is left.</source>
        <translation>贡献随距离衰减，所以远处只剩下 β₀。</translation>
    </message>
    <message>
        <source>The leading classes&apos; shares have faded away, so nothing tells them apart.</source>
        <translation>领先各类的贡献都已衰减殆尽，无法区分它们。</translation>
    </message>
    <message>
        <source>The k nearest points vote, and the class with the most votes wins.</source>
        <translation>最近的 k 个点投票，得票最多的类别获胜。</translation>
    </message>
    <message>
        <source>The largest f is shared, so nothing decides, and the earlier class is named.</source>
        <translation>最大的 f 出现并列，无法判定，故取排在前面的类别。</translation>
    </message>
    <message>
        <source>The vote is tied. Of the leaders, the one whose fits&apos; f add up to most wins.</source>
        <translation>票数持平。领先的类别中，各拟合的 f 之和最大者胜出。</translation>
    </message>
    <message>
        <source>Each pair&apos;s fit votes for one of its two classes, and the most votes win.</source>
        <translation>每一对类别的拟合为其中一类投票，得票最多者胜出。</translation>
    </message>
    <message>
        <source>Each class has a fit against the rest. The largest f wins, even if below 0.</source>
        <translation>每个类别都有一个对其余类别的拟合。f 最大者胜出，即使它小于 0。</translation>
    </message>
    <message>
        <source>LDA gives each class a discriminant, and the largest wins.</source>
        <translation>LDA 为每个类别给出一个判别值，最大者胜出。</translation>
    </message>
    <message>
        <source>{count:,} of class {true} called {called}</source>
        <translation>类别 {true} 中有 {count:,} 个判为 {called}</translation>
    </message>
    <message>
        <source>Called {name}</source>
        <translation>判为 {name}</translation>
    </message>
    <message>
        <source>The area under the curve: the chance that a positive point outscores a negative one</source>
        <translation>曲线下的面积：正类点的得分高于负类点的概率</translation>
    </message>
    <message>
        <source>The share of the positive class that is called positive</source>
        <translation>正类中被判为正类的比例</translation>
    </message>
    <message>
        <source>The share of the other class that is not called positive</source>
        <translation>另一类中未被判为正类的比例</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>The share of all the points that is misclassified</source>
        <translation>所有点中误分类的比例</translation>
    </message>
    <message>
        <source>Positive is “{name}”, called where f(x) &gt; {threshold}.</source>
        <translation>正类为“{name}”，f(x) &gt; {threshold} 时判为正类。</translation>
    </message>
    <message>
        <source>A perfect fit puts every point on the diagonal. Test points are hollow.</source>
        <translation>完美的拟合会使每个点都落在对角线上。空心的是测试点。</translation>
    </message>
    <message>
        <source>Rows are true classes, and columns predicted.</source>
        <translation>行是真实类别，列是预测类别。</translation>
    </message>
    <message>
        <source>The threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Back to 0</source>
        <translation>恢复为 0</translation>
    </message>
    <message>
        <source>Error rates</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>Training confusion matrix</source>
        <translation>训练混淆矩阵</translation>
    </message>
    <message>
        <source>Test confusion matrix</source>
        <translation>测试混淆矩阵</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>or drag it</source>
        <translation>也可拖动</translation>
    </message>
    <message>
        <source>There is no fit to evaluate.</source>
        <translation>没有可评估的拟合。</translation>
    </message>
    <message>
        <source>With one class there are no labels, and so no errors to count.</source>
        <translation>只有一类时没有标签，也就没有错误可数。</translation>
    </message>
    <message>
        <source>ROC needs two classes.</source>
        <translation>ROC 只适用于两个类别。</translation>
    </message>
    <message>
        <source>Each target against its prediction</source>
        <translation>各目标值与其预测值的对比</translation>
    </message>
    <message>
        <source>Each threshold is one place on the curve: drag it, or use the arrow keys.
The false positive rate is the type I error, and the true positive rate is the power.</source>
        <translation>每个阈值对应曲线上的一点：可拖动，或使用方向键。
假阳性率即第一类错误率，真阳性率即功效。</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>f(x), and the threshold</source>
        <translation>f(x) 与阈值</translation>
    </message>
    <message>
        <source>The score surface: each place&apos;s height is its f(x). The boundary is where it crosses 0.</source>
        <translation>得分曲面：每个位置的高度就是它的 f(x)。曲面穿过 0 的地方就是边界。</translation>
    </message>
    <message>
        <source>This is a plot of the fit, and not the feature space; Lift shows one of those.</source>
        <translation>这是拟合的图像，不是特征空间；特征空间见“升维”。</translation>
    </message>
    <message>
        <source>The score surface</source>
        <translation>得分曲面</translation>
    </message>
    <message>
        <source>It is for {pair}.</source>
        <translation>对应的拟合：{pair}。</translation>
    </message>
    <message>
        <source>It is over the canvas&apos;s slice, so the points, at their own f(x), are off it.</source>
        <translation>曲面建立在画布的切片上，而各点按自身的 f(x) 绘制，所以不在曲面上。</translation>
    </message>
    <message>
        <source>Each point&apos;s α</source>
        <translation>各点的 α</translation>
    </message>
    <message>
        <source>each point&apos;s α: no limit</source>
        <translation>各点的 α：无上限</translation>
    </message>
    <message>
        <source>each point&apos;s α: dashes at C × weight</source>
        <translation>各点的 α：虚线为 C × 权重</translation>
    </message>
    <message>
        <source>each point&apos;s α: dashes at C</source>
        <translation>各点的 α：虚线为 C</translation>
    </message>
    <message>
        <source>each point&apos;s α: far below C</source>
        <translation>各点的 α：远小于 C</translation>
    </message>
    <message>
        <source>Set all to 0</source>
        <translation>全部置 0</translation>
    </message>
    <message>
        <source>Show the optimum</source>
        <translation>显示最优解</translation>
    </message>
    <message>
        <source>Set α. The others keep Σαy = 0.</source>
        <translation>设置 α，其余的会保持 Σαy = 0。</translation>
    </message>
    <message>
        <source>y·f, as it must be</source>
        <translation>y·f 及其条件</translation>
    </message>
    <message>
        <source>Dual {value}</source>
        <translation>对偶值 {value}</translation>
    </message>
    <message>
        <source>≤ optimum {best} ≤ primal {primal}</source>
        <translation>≤ 最优值 {best} ≤ 原始值 {primal}</translation>
    </message>
    <message>
        <source>breaks the conditions</source>
        <translation>违反条件</translation>
    </message>
    <message>
        <source>the boundary from your α</source>
        <translation>由你的 α 得到的边界</translation>
    </message>
    <message>
        <source>It is a slice through the other features.</source>
        <translation>这是固定其他特征后的切片。</translation>
    </message>
    <message>
        <source>The constraints hold that α to {most}.</source>
        <translation>约束条件把这个 α 限制为 {most}。</translation>
    </message>
    <message>
        <source>Every α is 0, so there is no boundary yet. Raise one.</source>
        <translation>所有 α 都是 0，还没有边界。请调高一个。</translation>
    </message>
    <message>
        <source>Every condition holds: you have found the optimum.</source>
        <translation>所有条件都满足：你找到了最优解。</translation>
    </message>
    <message>
        <source>1 point breaks the conditions.</source>
        <translation>有 1 个点违反条件。</translation>
    </message>
    <message>
        <source>{count:,} points break the conditions.</source>
        <translation>有 {count:,} 个点违反条件。</translation>
    </message>
    <message>
        <source>The two values meet only at the optimum. A point has α &gt; 0 only on the margin.</source>
        <translation>两个值只在最优解处相等。只有间隔边界上的点才有 α &gt; 0。</translation>
    </message>
    <message>
        <source>The two values meet only at the optimum. A point with slack has α = C.</source>
        <translation>两个值只在最优解处相等。有松弛量的点都有 α = C。</translation>
    </message>
    <message>
        <source>α is positive above the tube, negative below it, and 0 inside.</source>
        <translation>α 在间隔带上方为正，下方为负，带内为 0。</translation>
    </message>
    <message>
        <source>No α is over 1 and they add up to νn, so at most νn points are outliers.</source>
        <translation>每个 α 不超过 1，总和为 νn，所以离群点至多 νn 个。</translation>
    </message>
    <message>
        <source>α/C is the probability of the wrong class. It is never 0.</source>
        <translation>α/C 是错误类别的概率，永远不为 0。</translation>
    </message>
    <message>
        <source>Primal</source>
        <translation>原问题</translation>
    </message>
    <message>
        <source>Each point&apos;s α and its KKT case</source>
        <translation>每个点的 α 及其 KKT 情形</translation>
    </message>
    <message>
        <source>x is in standard units.</source>
        <translation>x 采用标准化单位。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>So it is</source>
        <translation>所处位置</translation>
    </message>
    <message>
        <source>{case}: {where}</source>
        <translation>{case}：{where}</translation>
    </message>
    <message>
        <source>on the right side</source>
        <translation>在正确一侧</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>在外面</translation>
    </message>
    <message>
        <source>on the edge</source>
        <translation>在边缘上</translation>
    </message>
    <message>
        <source>in the tube</source>
        <translation>在间隔带内</translation>
    </message>
    <message>
        <source>in the margin</source>
        <translation>在间隔内</translation>
    </message>
    <message>
        <source>The dual, as a map of two α</source>
        <translation>对偶目标关于两个 α 的等高线图</translation>
    </message>
    <message>
        <source>Drag your α inside the shaded region, where the constraints hold</source>
        <translation>在满足约束的阴影区域内拖动你的 α</translation>
    </message>
    <message>
        <source>optimum</source>
        <translation>最优解</translation>
    </message>
    <message>
        <source>your α</source>
        <translation>你的 α</translation>
    </message>
    <message>
        <source>SMO takes the two α that most break the optimality conditions, and solves for just those.</source>
        <translation>SMO 选出最违反最优性条件的两个 α，只对这两个求解。</translation>
    </message>
    <message>
        <source>The app itself takes a faster route to the same boundary.</source>
        <translation>本程序实际用更快的方法求出同一边界。</translation>
    </message>
    <message>
        <source>SMO is stopped at {steps:,} steps, short of the optimum; a lower C needs fewer. The app takes a faster route.</source>
        <translation>SMO 在第 {steps:,} 步停止，尚未达到最优；C 越小，所需步数越少。本程序实际使用更快的方法。</translation>
    </message>
    <message>
        <source>The start of {steps:,} steps: every α is 0, so there is no boundary yet.</source>
        <translation>共 {steps:,} 步，现在是起点：所有 α 都为 0，还没有边界。</translation>
    </message>
    <message>
        <source>Step {step:,} of {steps:,} takes the α of {first} and of {second}.</source>
        <translation>第 {step:,} 步（共 {steps:,} 步）：{first}，{second}。</translation>
    </message>
    <message>
        <source>point {number} from {old} to {new}</source>
        <translation>点 {number} 的 α 从 {old} 变为 {new}</translation>
    </message>
    <message>
        <source>No point breaks the conditions by {tolerance} or more, so this is the optimum.</source>
        <translation>没有点违反条件达到 {tolerance}，所以这就是最优解。</translation>
    </message>
    <message>
        <source>The primal is ½‖β‖² + C·Σε for the boundary so far, and the dual is Σα − ½‖β‖².
The optimum lies between them. Drag to choose a step.</source>
        <translation>原问题是当前边界的 ½‖β‖² + C·Σε，对偶问题是 Σα − ½‖β‖²。
最优值介于两者之间。拖动可选择某一步。</translation>
    </message>
    <message>
        <source>The primal and dual objectives</source>
        <translation>原问题与对偶问题的目标函数</translation>
    </message>
    <message>
        <source>The solver&apos;s steps</source>
        <translation>求解器的步骤</translation>
    </message>
    <message>
        <source>Step ▸</source>
        <translation>单步 ▸</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>The step on show</source>
        <translation>当前显示的步骤</translation>
    </message>
    <message>
        <source>the app&apos;s</source>
        <translation>本程序的边界</translation>
    </message>
    <message>
        <source>The canvas shows SMO at step {step:,}.</source>
        <translation>画布显示的是 SMO 的第 {step:,} 步。</translation>
    </message>
    <message>
        <source>this step&apos;s pair</source>
        <translation>本步的点对</translation>
    </message>
    <message>
        <source>SMO&apos;s boundary so far</source>
        <translation>SMO 当前的边界</translation>
    </message>
    <message>
        <source>primal {value}</source>
        <translation>原问题 {value}</translation>
    </message>
    <message>
        <source>dual {value}</source>
        <translation>对偶问题 {value}</translation>
    </message>
    <message>
        <source>steps + 1</source>
        <translation>步数 + 1</translation>
    </message>
    <message>
        <source>SMO has not finished: these are its first {steps:,} steps.</source>
        <translation>SMO 尚未结束：这只是前 {steps:,} 步。</translation>
    </message>
    <message>
        <source>Here are three points. Undo brings yours back.</source>
        <translation>已换成三个点。撤销可恢复你的点。</translation>
    </message>
    <message>
        <source>Use three points</source>
        <translation>改用三个点</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>求解过程</translation>
    </message>
    <message>
        <source>Snap to whole numbers</source>
        <translation>坐标取整</translation>
    </message>
    <message>
        <source>Round every coordinate, to keep the fractions short</source>
        <translation>把每个坐标取整，使分数简短</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>复制为 LaTeX</translation>
    </message>
    <message>
        <source>The points are on whole numbers. Undo moves them back.</source>
        <translation>各点坐标已取整。撤销可以还原。</translation>
    </message>
    <message>
        <source>The working is on the clipboard, as a LaTeX file.</source>
        <translation>求解过程已作为 LaTeX 文件复制到剪贴板。</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>called</source>
        <translation>判为</translation>
    </message>
    <message>
        <source>least y·f</source>
        <translation>最小 y·f</translation>
    </message>
    <message>
        <source>Double-click a coordinate or class to change it. Click a heading to sort.</source>
        <translation>双击坐标或类别可修改，点击表头可排序。</translation>
    </message>
    <message>
        <source>Add points…</source>
        <translation>添加点…</translation>
    </message>
    <message>
        <source>{count} of the rows are shown; the CSV export has them all.</source>
        <translation>图中显示 {count} 行；导出的 CSV 包含所有行。</translation>
    </message>
    <message>
        <source>Enter changes a cell, and Space sorts by its column.</source>
        <translation>按回车键修改单元格，按空格键依该列排序。</translation>
    </message>
    <message>
        <source>{setting}: some fold has no exact fit here</source>
        <translation>{setting}：某一折在此没有精确的拟合</translation>
    </message>
    <message>
        <source>the best</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>正在使用</translation>
    </message>
    <message>
        <source>Click a cell to use it. A filled corner marks the best, and a frame the one in use, if it is on the grid. The best of many looks a little too good, so check it on test points.</source>
        <translation>点击单元格即可采用。实心角标表示最优，方框表示正在使用的设置（若在网格上）。从许多设置中挑出的最优值会略偏乐观，请用测试点检验。</translation>
    </message>
    <message>
        <source>The error in % by {folds}-fold cross-validation, on the {count:,} training points.</source>
        <translation>{count:,} 个训练点上的 {folds} 折交叉验证误差（%）。</translation>
    </message>
    <message>
        <source>The RMSE by {folds}-fold cross-validation, on the {count:,} training points.</source>
        <translation>{count:,} 个训练点上的 {folds} 折交叉验证 RMSE。</translation>
    </message>
    <message>
        <source>Along C</source>
        <translation>随 C</translation>
    </message>
    <message>
        <source>Along γ</source>
        <translation>随 γ</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>网格图</translation>
    </message>
    <message>
        <source>Vary C and the kernel&apos;s setting</source>
        <translation>同时改变 C 和核函数的参数</translation>
    </message>
    <message>
        <source>Use the best</source>
        <translation>采用最优</translation>
    </message>
    <message>
        <source>enlarged features</source>
        <translation>扩展特征</translation>
    </message>
    <message>
        <source>{name} kernel</source>
        <translation>{name}核</translation>
    </message>
    <message>
        <source>{model}, {kernel}; {folds} folds.</source>
        <translation>{model}，{kernel}；{folds} 折。</translation>
    </message>
    <message>
        <source>No setting has a fit in every fold.</source>
        <translation>没有哪组设置能在每一折都得到拟合。</translation>
    </message>
    <message>
        <source>Best: {result}</source>
        <translation>最优：{result}</translation>
    </message>
    <message>
        <source>So far: {result}</source>
        <translation>目前最优：{result}</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>margin M, in feature space</source>
        <translation>间隔 M（特征空间）</translation>
    </message>
    <message>
        <source>margin M, in standard units</source>
        <translation>间隔 M（标准化单位）</translation>
    </message>
    <message>
        <source>margin M</source>
        <translation>间隔 M</translation>
    </message>
    <message>
        <source>most slack in one fit</source>
        <translation>单个分类器的最大松弛总量</translation>
    </message>
    <message>
        <source>total slack</source>
        <translation>松弛总量</translation>
    </message>
    <message>
        <source>support vectors</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>slack budget Σε</source>
        <translation>松弛预算 Σε</translation>
    </message>
    <message>
        <source>cost C</source>
        <translation>代价 C</translation>
    </message>
    <message>
        <source>CV RMSE</source>
        <translation>交叉验证 RMSE</translation>
    </message>
    <message>
        <source>CV error %</source>
        <translation>交叉验证误差 %</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Drag a round handle to turn your line, and the square one to slide it.</source>
        <translation>拖动圆形手柄可旋转你的直线，拖动方形手柄可平移。</translation>
    </message>
    <message>
        <source>The small one scales β, and so the hinge loss.</source>
        <translation>小手柄缩放 β，合页损失也随之改变。</translation>
    </message>
    <message>
        <source>A curve has no handles: change it by typing.</source>
        <translation>曲线没有手柄，请通过输入来修改。</translation>
    </message>
    <message>
        <source>It parts the classes, but f &gt; 0 must mean class {name}. Press Swap sides.</source>
        <translation>它分开了两类，但 f &gt; 0 必须对应类别 {name}。请按“交换两侧”。</translation>
    </message>
    <message>
        <source>Or type any line or quadratic, such as
(1 + X1)^2 + (2 − X2)^2 = 4</source>
        <translation>也可输入任意直线或二次曲线，例如
(1 + X1)^2 + (2 − X2)^2 = 4</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>添加直线</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>方程</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>交换两侧</translation>
    </message>
    <message>
        <source>Show other separating lines</source>
        <translation>显示其他分离直线</translation>
    </message>
    <message>
        <source>Show the convex hulls</source>
        <translation>显示凸包</translation>
    </message>
    <message>
        <source>Add a line to drag, or type one.</source>
        <translation>添加一条直线来拖动，或直接输入。</translation>
    </message>
    <message>
        <source>Margin, standard units</source>
        <translation>间隔（标准单位）</translation>
    </message>
    <message>
        <source>Margin, feature space</source>
        <translation>间隔（特征空间）</translation>
    </message>
    <message>
        <source>Reveal the best fit</source>
        <translation>揭晓最优拟合</translation>
    </message>
    <message>
        <source>Hide the best fit</source>
        <translation>隐藏最优拟合</translation>
    </message>
    <message>
        <source>With points of exactly two classes, your line is judged here.</source>
        <translation>数据点恰有两类时，这里会评判你的直线。</translation>
    </message>
    <message>
        <source>Separates the classes</source>
        <translation>是否分开两类</translation>
    </message>
    <message>
        <source>Whether y·f(x) &gt; 0 for every point</source>
        <translation>是否每个点都满足 y·f(x) &gt; 0</translation>
    </message>
    <message>
        <source>Points on the wrong side</source>
        <translation>位于错误一侧的点</translation>
    </message>
    <message>
        <source>A point on the boundary counts too</source>
        <translation>边界上的点也计入</translation>
    </message>
    <message>
        <source>The distance to the nearest point, shaded on the canvas</source>
        <translation>到最近点的距离，在画布上以阴影表示</translation>
    </message>
    <message>
        <source>Hinge loss</source>
        <translation>合页损失</translation>
    </message>
    <message>
        <source>Σ max(0, 1 − y·f(x)). It depends on the scale of β:
with a soft margin, the small handle moves the dotted lines f = ±1.</source>
        <translation>Σ max(0, 1 − y·f(x))。它取决于 β 的尺度：
软间隔时，小手柄可移动点线 f = ±1。</translation>
    </message>
    <message>
        <source>backwards</source>
        <translation>方向相反</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>These points</source>
        <translation>当前数据</translation>
    </message>
    <message>
        <source>Separated</source>
        <translation>线性可分</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <translation>相互重叠</translation>
    </message>
    <message>
        <source>Spread is the variance: how often a fit disagrees with the majority of them.</source>
        <translation>离散度反映方差：单个模型与多数拟合不一致的频率。</translation>
    </message>
    <message>
        <source>Spread is the variance, as the standard deviation of the fits&apos; predictions.</source>
        <translation>离散度反映方差，以各拟合预测值的标准差表示。</translation>
    </message>
    <message>
        <source>Error that stays when the spread is small is bias, or noise.</source>
        <translation>离散度很小时仍然存在的误差，来自偏差或噪声。</translation>
    </message>
    <message>
        <source>Refitted to {count} fresh samples of this shape, and tested on fresh points.</source>
        <translation>从同一分布重新抽取 {count} 组样本分别拟合，并用新的点测试。</translation>
    </message>
    <message>
        <source>Refitted to {count} bootstrap samples of these points, each tested on the test points.</source>
        <translation>在这些点的 {count} 个自助法样本上重新拟合，每次都用测试点测试。</translation>
    </message>
    <message>
        <source>Refitted to {count} bootstrap samples of these points, each tested on the points that it missed.</source>
        <translation>在这些点的 {count} 个自助法样本上重新拟合，每次用未抽中的点测试。</translation>
    </message>
    <message>
        <source>Each model is fitted to the same samples, at C = {cost}. The last two columns use the Separable and Overlapping shapes, whose classes are near the Gaussians that LDA assumes. Bold is lowest.</source>
        <translation>各模型都在 C = {cost} 时用相同的样本拟合。后两列使用“线性可分”和“相互重叠”两种形状，其类别接近 LDA 所假设的高斯分布。粗体为最低值。</translation>
    </message>
    <message>
        <source>The trade-off</source>
        <translation>偏差与方差的权衡</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>对比模型</translation>
    </message>
    <message>
        <source>The SVM, logistic regression and LDA</source>
        <translation>SVM、逻辑回归和 LDA</translation>
    </message>
    <message>
        <source>The number of samples</source>
        <translation>样本个数</translation>
    </message>
    <message>
        <source>Test error and spread against C</source>
        <translation>测试误差和离散度随 C 的变化</translation>
    </message>
    <message>
        <source>The three models</source>
        <translation>三种模型</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>抽样次数</translation>
    </message>
    <message>
        <source>fits to other samples</source>
        <translation>其他样本的拟合</translation>
    </message>
    <message>
        <source>the true curve</source>
        <translation>真实曲线</translation>
    </message>
    <message>
        <source>Bayes boundary</source>
        <translation>贝叶斯边界</translation>
    </message>
    <message>
        <source>test RMSE</source>
        <translation>测试 RMSE</translation>
    </message>
    <message>
        <source>test error %</source>
        <translation>测试误差 %</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>离散度</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Bayes</source>
        <translation>贝叶斯</translation>
    </message>
    <message>
        <source>All use C = {cost}, which your budget comes to.</source>
        <translation>都使用与你的预算相当的 C = {cost}。</translation>
    </message>
    <message>
        <source>{count} had no fit, so there is no fair test error.</source>
        <translation>有 {count} 个无法拟合，所以没有公平的测试误差。</translation>
    </message>
    <message>
        <source>Now: test RMSE {error}, spread {spread}.</source>
        <translation>当前：测试 RMSE {error}，离散度 {spread}。</translation>
    </message>
    <message>
        <source>Noise alone is {error}.</source>
        <translation>仅噪声就有 {error}。</translation>
    </message>
    <message>
        <source>Now: test error {error}, spread {spread}.</source>
        <translation>当前：测试误差 {error}，离散度 {spread}。</translation>
    </message>
    <message>
        <source>The Bayes error, the least possible, is {error}.</source>
        <translation>贝叶斯误差（理论最小值）为 {error}。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>离散度</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>COEFFICIENTS β, LARGEST FIRST</source>
        <translation>系数 β（按绝对值从大到小）</translation>
    </message>
    <message>
        <source>f(x) = {start} + Σ βⱼzⱼ, where z is x in standard units.</source>
        <translation>f(x) = {start} + Σ βⱼzⱼ，其中 z 是标准化后的 x。</translation>
    </message>
    <message>
        <source>f(x) = {start} + Σ βⱼxⱼ, in each feature&apos;s own units.</source>
        <translation>f(x) = {start} + Σ βⱼxⱼ，各特征用其原始单位。</translation>
    </message>
    <message>
        <source>Left favours {left}, and right favours {right}.</source>
        <translation>向左偏向 {left}，向右偏向 {right}。</translation>
    </message>
    <message>
        <source>Smaller ones not shown: {count:,}.</source>
        <translation>另有 {count:,} 个较小的系数未显示。</translation>
    </message>
    <message>
        <source>false positive rate</source>
        <translation>假阳性率（1−特异度）</translation>
    </message>
    <message>
        <source>true positive rate</source>
        <translation>真阳性率</translation>
    </message>
    <message>
        <source>Drag to turn it, or use the arrow keys</source>
        <translation>拖动或使用方向键可旋转</translation>
    </message>
    <message>
        <source>1 vote</source>
        <translation>1 票</translation>
    </message>
    <message>
        <source>{count} votes</source>
        <translation>{count} 票</translation>
    </message>
    <message>
        <source>margin errors {low}% ≤ ν ≤ support vectors {high}%</source>
        <translation>间隔错误 {low}% ≤ ν ≤ 支持向量 {high}%</translation>
    </message>
    <message>
        <source>{target} above {value}</source>
        <translation>{target} 是否大于 {value}</translation>
    </message>
    <message>
        <source>{target} from 1 feature</source>
        <translation>用 1 个特征预测 {target}</translation>
    </message>
    <message>
        <source>{target} from {count:,} features</source>
        <translation>用 {count:,} 个特征预测 {target}</translation>
    </message>
    <message>
        <source>{train:,} points to train and {test:,} to test</source>
        <translation>{train:,} 个训练点，{test:,} 个测试点</translation>
    </message>
    <message>
        <source>{subject}: {details}.</source>
        <translation>{subject}：{details}。</translation>
    </message>
    <message>
        <source>The canvas holds at most {most:,} points.</source>
        <translation>画布最多容纳 {most:,} 个点。</translation>
    </message>
    <message>
        <source>You added a point, with its other features at their means. Undo removes it.</source>
        <translation>你添加了一个点，它的其他特征取均值。撤销可将其删除。</translation>
    </message>
    <message>
        <source>A scene holds at most {most} marks of ink. Erase some first.</source>
        <translation>一个场景最多容纳 {most} 条笔迹。请先擦除一些。</translation>
    </message>
    <message>
        <source>pasted table</source>
        <translation>粘贴的表格</translation>
    </message>
    <message>
        <source>This fit is pinned already. Change something to compare.</source>
        <translation>这个模型已经固定。改动一些设置再来比较。</translation>
    </message>
    <message>
        <source>{most} pins is the limit; the Model menu removes them.</source>
        <translation>最多只能固定 {most} 个模型；可在“模型”菜单中移除。</translation>
    </message>
    <message>
        <source>Pinned. Change the points or the model, and it stays. Evaluate &gt; Compare lists it.</source>
        <translation>已固定。更改数据点或模型后它仍会保留，并列在“评估 &gt; 比较”中。</translation>
    </message>
    <message>
        <source>Separable</source>
        <translation>线性可分</translation>
    </message>
    <message>
        <source>Barely separable</source>
        <translation>勉强可分</translation>
    </message>
    <message>
        <source>One outlier</source>
        <translation>一个离群点</translation>
    </message>
    <message>
        <source>Unbalanced</source>
        <translation>类别不平衡</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>月牙</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>Quadratic boundary</source>
        <translation>二次边界</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>三类排成一行</translation>
    </message>
    <message>
        <source>Ten classes</source>
        <translation>十个类别</translation>
    </message>
    <message>
        <source>One cloud</source>
        <translation>一团点</translation>
    </message>
    <message>
        <source>Two clouds</source>
        <translation>两团点</translation>
    </message>
    <message>
        <source>Regression: line</source>
        <translation>回归：直线</translation>
    </message>
    <message>
        <source>Regression: outliers</source>
        <translation>回归：离群点</translation>
    </message>
    <message>
        <source>Regression: wave</source>
        <translation>回归：波形</translation>
    </message>
    <message>
        <source>Regression: step</source>
        <translation>回归：阶跃</translation>
    </message>
    <message>
        <source>Your line is a boundary between classes, and regression has none.</source>
        <translation>你的直线是类别之间的边界，而回归没有类别。</translation>
    </message>
    <message>
        <source>Your line needs exactly two features.</source>
        <translation>你的直线要求恰好有两个特征。</translation>
    </message>
    <message>
        <source>{most} lines is the limit.</source>
        <translation>最多只能有 {most} 条直线。</translation>
    </message>
    <message>
        <source>{command} ({keys})</source>
        <translation>{command}（{keys}）</translation>
    </message>
    <message>
        <source>{name} must be a number from {low} to {high}.</source>
        <translation>“{name}”必须是 {low} 到 {high} 之间的数。</translation>
    </message>
    <message>
        <source>{name} must be a number from {low} to {high}, not “{text}”.</source>
        <translation>“{name}”必须是 {low} 到 {high} 之间的数，不能是“{text}”。</translation>
    </message>
    <message>
        <source>{name} must be a whole number from {low} to {high}.</source>
        <translation>“{name}”必须是 {low} 到 {high} 之间的整数。</translation>
    </message>
    <message>
        <source>{name} must be a whole number from {low} to {high}, not “{text}”.</source>
        <translation>“{name}”必须是 {low} 到 {high} 之间的整数，不能是“{text}”。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Click empty space</source>
        <translation>点击空白处</translation>
    </message>
    <message>
        <source>Add a point of the chosen class</source>
        <translation>添加一个所选类别的点</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>右键点击</translation>
    </message>
    <message>
        <source>Add a point of the next class</source>
        <translation>添加一个下一类别的点</translation>
    </message>
    <message>
        <source>Drag a point</source>
        <translation>拖动一个点</translation>
    </message>
    <message>
        <source>Move it, with the rest of the selection</source>
        <translation>移动它和其他选中的点</translation>
    </message>
    <message>
        <source>Point at a point</source>
        <translation>指向一个点</translation>
    </message>
    <message>
        <source>See its numbers, and find it in the panel</source>
        <translation>查看它的数值，并在面板中找到它</translation>
    </message>
    <message>
        <source>Shift-click or Shift-drag</source>
        <translation>按住 Shift 点击或拖动</translation>
    </message>
    <message>
        <source>Select several points</source>
        <translation>选择多个点</translation>
    </message>
    <message>
        <source>Drag the background</source>
        <translation>拖动背景</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>移动视图</translation>
    </message>
    <message>
        <source>Turn the wheel, or pinch</source>
        <translation>滚动滚轮或双指捏合</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>放大或缩小</translation>
    </message>
    <message>
        <source>Drop a file on the window</source>
        <translation>把文件拖到窗口上</translation>
    </message>
    <message>
        <source>Open a table, a scene or a lesson</source>
        <translation>打开表格、场景或课程</translation>
    </message>
    <message>
        <source>Gestures and keys</source>
        <translation>手势与按键</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>在画布上</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Reset &amp;window layout</source>
        <translation>重置窗口布局(&amp;W)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Restore &amp;unsaved work</source>
        <translation>恢复未保存的工作(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Paste a ta&amp;ble</source>
        <translation>粘贴表格(&amp;B)</translation>
    </message>
    <message>
        <source>C&amp;hoose columns…</source>
        <translation>选择列(&amp;H)…</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>心脏病（Heart）</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>鸢尾花（Iris）</translation>
    </message>
    <message>
        <source>Penguins</source>
        <translation>企鹅（Penguins）</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>手写数字</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Reset to the opening e&amp;xample</source>
        <translation>恢复初始示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;More classes</source>
        <translation>更多类别(&amp;M)</translation>
    </message>
    <message>
        <source>O&amp;ne class</source>
        <translation>单类(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Regression</source>
        <translation>回归(&amp;R)</translation>
    </message>
    <message>
        <source>T&amp;est on</source>
        <translation>测试数据(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>数据(&amp;D)</translation>
    </message>
    <message>
        <source>Side by si&amp;de</source>
        <translation>并排比较(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;This step</source>
        <translation>当前步骤(&amp;T)</translation>
    </message>
    <message>
        <source>Th&amp;eme</source>
        <translation>主题(&amp;E)</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>符号体系</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>Going f&amp;urther</source>
        <translation>深入学习(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>练习(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Gestures and &amp;keys</source>
        <translation>手势与按键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About svmgui</source>
        <translation>关于 svmgui(&amp;A)</translation>
    </message>
    <message>
        <source>Click a point to type its coordinates or delete it.</source>
        <translation>点击一个点，可输入其坐标或将其删除。</translation>
    </message>
    <message>
        <source>Click a point to type its coordinates, change its class or delete it.</source>
        <translation>点击一个点，可输入其坐标、更改其类别或将其删除。</translation>
    </message>
    <message>
        <source>{count} points selected</source>
        <translation>已选中 {count} 个点</translation>
    </message>
    <message>
        <source>The glossary (F1) has the rest.</source>
        <translation>其余符号见术语表（F1）。</translation>
    </message>
    <message>
        <source>Show ▾</source>
        <translation>显示 ▾</translation>
    </message>
    <message>
        <source>Show the panels in place of the controls</source>
        <translation>显示面板，收起控件</translation>
    </message>
    <message>
        <source>With this kernel the points surround the origin, so f is flat; try the radial one.</source>
        <translation>在这个核函数下，各点包围了原点，因此 f 是常数；请试试高斯核。</translation>
    </message>
    <message>
        <source>K has a negative eigenvalue, so no feature space exists. This is where SMO stops, which is only a local optimum.</source>
        <translation>K 有负特征值，因此不存在特征空间。这是 SMO 停下的位置，只是局部最优解。</translation>
    </message>
    <message>
        <source>The perceptron has not converged after {count:,} corrections, and this is its last line. It never stops unless a line separates the classes.</source>
        <translation>感知机纠正 {count:,} 次后仍未收敛，这是它最后的直线。除非有直线能分开两类，否则它永远不会停。</translation>
    </message>
    <message>
        <source>A flat tube holds every point, so the fit is flat and has no support vectors; lower ε.</source>
        <translation>一条水平的 ε-间隔带就能容纳所有点，因此拟合是水平的，也没有支持向量；请减小 ε。</translation>
    </message>
    <message>
        <source>The boundary does not cross this slice here; try other axes, or zoom out.</source>
        <translation>决策边界不经过这部分切片，请换用其他坐标轴或缩小视图。</translation>
    </message>
    <message>
        <source>The boundary is too small to draw from this far; zoom in on the points.</source>
        <translation>决策边界太小，从这么远画不出来；请放大查看这些点。</translation>
    </message>
    <message>
        <source>The boundary is out of view; zoom out to find it.</source>
        <translation>决策边界在视野之外，请缩小视图查找。</translation>
    </message>
    <message>
        <source>The threshold has moved the boundary. The fit itself is unchanged.</source>
        <translation>阈值移动了决策边界，拟合本身没有改变。</translation>
    </message>
    <message>
        <source>The margins have shrunk onto the points, and are too small to draw.</source>
        <translation>间隔线已缩到各点上，小得画不出来。</translation>
    </message>
    <message>
        <source>Everything in view is inside the margin; zoom out or {remedy}.</source>
        <translation>视野内的一切都在间隔之内，请缩小视图或{remedy}。</translation>
    </message>
    <message>
        <source>{name} is constant, and is left out of the fit.</source>
        <translation>{name} 是常量，不参与拟合。</translation>
    </message>
    <message>
        <source>{names} are constant, and are left out of the fit.</source>
        <translation>这些特征是常量，不参与拟合：{names}。</translation>
    </message>
    <message>
        <source>There are no points yet: click to add some.</source>
        <translation>还没有点：点击即可添加。</translation>
    </message>
    <message>
        <source>There are no points yet: click to add some of each class.</source>
        <translation>还没有点：请点击，为每个类别添加一些点。</translation>
    </message>
    <message>
        <source>Every point is in class {name}; add some of another class to get a fit.</source>
        <translation>所有点都属于类别 {name}；添加另一类别的点才能拟合。</translation>
    </message>
    <message>
        <source>No hard margin exists, because points {first} and {second} are in one place but in different classes; use a soft margin.</source>
        <translation>不存在硬间隔，因为点 {first} 与点 {second} 位置相同，类别却不同；请改用软间隔。</translation>
    </message>
    <message>
        <source>No hard margin exists, because no {shape} separates {whom}; use a soft margin or {another}.</source>
        <translation>不存在硬间隔，因为没有{shape}能分开{whom}；请改用软间隔或{another}。</translation>
    </message>
    <message>
        <source>A budget of {budget} is too small: no {shape} parts {whom} better than calling every point one class, which takes {needed}; try {another}.</source>
        <translation>预算 {budget} 太小：要分开{whom}，没有{shape}能胜过把所有点判为同一类，而后者需要预算 {needed}；请试试{another}。</translation>
    </message>
    <message>
        <source>A budget of {budget} is too small, because no {shape} parts {whom} with less slack than {needed}; raise it, or try {another}.</source>
        <translation>预算 {budget} 太小，因为没有{shape}能以小于 {needed} 的松弛量分开{whom}；请增大预算，或试试{another}。</translation>
    </message>
    <message>
        <source>A budget of {budget} is too small, because no fit that can be computed parts {whom} with less slack than {needed}; raise it, or try {another}.</source>
        <translation>预算 {budget} 太小，因为能算出的拟合都无法以小于 {needed} 的松弛量分开{whom}；请增大预算，或试试{another}。</translation>
    </message>
    <message>
        <source>“the rest”</source>
        <translation>“其余”</translation>
    </message>
    <message>
        <source>class {name}</source>
        <translation>类别 {name}</translation>
    </message>
    <message>
        <source>Any budget of {budget} or more pays for calling every point {whom}, so β = 0 and the margin is infinite.</source>
        <translation>预算达到 {budget} 就足以把所有点都判为{whom}，因此 β = 0，间隔无穷大。</translation>
    </message>
    <message>
        <source>All the points are in one place, so no direction separates them: β = 0.</source>
        <translation>所有点都在同一位置，任何方向都分不开它们：β = 0。</translation>
    </message>
    <message>
        <source>No {shape} beats calling every point {whom}, so β = 0 and the margin is infinite; try {another}.</source>
        <translation>没有{shape}能胜过把所有点都判为{whom}，因此 β = 0，间隔无穷大；请试试{another}。</translation>
    </message>
    <message>
        <source>This fit calls every point {whom}; lower k.</source>
        <translation>这个拟合把每个点都判为{whom}；请减小 k。</translation>
    </message>
    <message>
        <source>This fit calls every point {whom}; add features.</source>
        <translation>此拟合把所有点都判为{whom}；请添加特征。</translation>
    </message>
    <message>
        <source>This fit calls every point {whom}; {remedy}, or try {another}.</source>
        <translation>此拟合把所有点都判为{whom}；请{remedy}，或试试{another}。</translation>
    </message>
    <message>
        <source>A budget of 0 allows no slack at all, so this is the hard margin.</source>
        <translation>预算为 0 即不允许任何松弛，所以这就是硬间隔。</translation>
    </message>
    <message>
        <source>lower the budget</source>
        <translation>减小预算</translation>
    </message>
    <message>
        <source>lower ν</source>
        <translation>减小 ν</translation>
    </message>
    <message>
        <source>lower λ</source>
        <translation>减小 λ</translation>
    </message>
    <message>
        <source>raise C</source>
        <translation>增大 C</translation>
    </message>
    <message>
        <source>Each fit gets the whole budget, and in {spent} of the {count} it pays for calling every point one class, so β = 0; lower the budget.</source>
        <translation>每个分类器都得到全部预算；{count} 个分类器中，有 {spent} 个的预算足以把所有点判为同一类，因此 β = 0；请减小预算。</translation>
    </message>
    <message>
        <source>classes {names}</source>
        <translation>类别 {names}</translation>
    </message>
    <message>
        <source>No point is predicted to be in {whom}; try other settings or another kernel.</source>
        <translation>没有点被预测为{whom}；请试试其他设置或其他核函数。</translation>
    </message>
    <message>
        <source>the classes</source>
        <translation>这些类别</translation>
    </message>
    <message>
        <source>{positive} from the rest</source>
        <translation>类别 {positive} 与其余类别</translation>
    </message>
    <message>
        <source>{negative} from {positive}</source>
        <translation>类别 {negative} 与 {positive}</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>another lift</source>
        <translation>其他升维方式</translation>
    </message>
    <message>
        <source>another kernel</source>
        <translation>其他核函数</translation>
    </message>
    <message>
        <source>raise λ</source>
        <translation>增大 λ</translation>
    </message>
    <message>
        <source>lower C</source>
        <translation>减小 C</translation>
    </message>
    <message>
        <source>raise the budget</source>
        <translation>增大预算</translation>
    </message>
    <message>
        <source>raise ν</source>
        <translation>增大 ν</translation>
    </message>
    <message>
        <source>use a soft margin</source>
        <translation>改用软间隔</translation>
    </message>
    <message>
        <source>standardise the features</source>
        <translation>将特征标准化</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one}，或{other}</translation>
    </message>
    <message>
        <source>The best fit cannot be computed, because the solver reached its limit of work; {remedy}.</source>
        <translation>求解器已达到计算量上限，无法算出最优拟合；请{remedy}。</translation>
    </message>
    <message>
        <source>The best fit cannot be computed, because it needs more digits than the computer&apos;s numbers have; {remedy}.</source>
        <translation>所需精度超出了计算机浮点数的位数，无法算出最优拟合；请{remedy}。</translation>
    </message>
    <message>
        <source>one-versus-one</source>
        <translation>一对一</translation>
    </message>
    <message>
        <source>one-versus-all</source>
        <translation>一对其余</translation>
    </message>
    <message>
        <source>No verdict here, out of every point&apos;s reach.</source>
        <translation>此处无法判定：超出了所有点的影响范围。</translation>
    </message>
    <message>
        <source>{count:,} points</source>
        <translation>{count:,} 个点</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>{count:,} rows</source>
        <translation>{count:,} 行</translation>
    </message>
    <message>
        <source>1 feature</source>
        <translation>1 个特征</translation>
    </message>
    <message>
        <source>{count:,} features</source>
        <translation>{count:,} 个特征</translation>
    </message>
    <message>
        <source>{count:,} smaller terms</source>
        <translation>{count:,} 个较小的项</translation>
    </message>
    <message>
        <source>{positive} against the rest</source>
        <translation>{positive} 对其余</translation>
    </message>
    <message>
        <source>{negative} against {positive}</source>
        <translation>{negative} 对 {positive}</translation>
    </message>
    <message>
        <source>budget {budget}</source>
        <translation>预算 {budget}</translation>
    </message>
    <message>
        <source>hard margin</source>
        <translation>硬间隔</translation>
    </message>
    <message>
        <source>{count} features</source>
        <translation>{count} 个特征</translation>
    </message>
    <message>
        <source>shuffle {seed}</source>
        <translation>打乱顺序 {seed}</translation>
    </message>
    <message>
        <source>balanced</source>
        <translation>类别平衡</translation>
    </message>
    <message>
        <source>weights {ratio}</source>
        <translation>权重 {ratio}</translation>
    </message>
    <message>
        <source>on 1 feature</source>
        <translation>仅用 1 个特征</translation>
    </message>
    <message>
        <source>on 2 features</source>
        <translation>仅用 2 个特征</translation>
    </message>
    <message>
        <source>on 1 PC</source>
        <translation>仅用 1 个主成分</translation>
    </message>
    <message>
        <source>on 2 PCs</source>
        <translation>仅用 2 个主成分</translation>
    </message>
    <message>
        <source>standardised</source>
        <translation>已标准化</translation>
    </message>
    <message>
        <source>unscaled</source>
        <translation>未标准化</translation>
    </message>
    <message>
        <source>training error {value}</source>
        <translation>训练误差 {value}</translation>
    </message>
    <message>
        <source>test error {value}</source>
        <translation>测试误差 {value}</translation>
    </message>
    <message>
        <source>training RMSE {value}</source>
        <translation>训练 RMSE {value}</translation>
    </message>
    <message>
        <source>test RMSE {value}</source>
        <translation>测试 RMSE {value}</translation>
    </message>
    <message>
        <source>outliers {value}</source>
        <translation>离群点 {value}</translation>
    </message>
    <message>
        <source>test outliers {value}</source>
        <translation>测试离群点 {value}</translation>
    </message>
    <message>
        <source>1 support vector</source>
        <translation>1 个支持向量</translation>
    </message>
    <message>
        <source>{count:,} support vectors</source>
        <translation>{count:,} 个支持向量</translation>
    </message>
    <message>
        <source>Budget = {budget}</source>
        <translation>预算 = {budget}</translation>
    </message>
    <message>
        <source>Margin, across</source>
        <translation>间隔（两侧总宽）</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Slack, or hinge loss</source>
        <translation>松弛变量，即合页损失</translation>
    </message>
    <message>
        <source>As loss + penalty</source>
        <translation>写成损失 + 惩罚项</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目标函数</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束条件</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>On or outside the margin</source>
        <translation>在间隔边界上或间隔之外</translation>
    </message>
    <message>
        <source>Exactly on the margin</source>
        <translation>恰在间隔边界上</translation>
    </message>
    <message>
        <source>On the margin, or with slack</source>
        <translation>在间隔边界上，或有松弛量</translation>
    </message>
    <message>
        <source>Any kernel</source>
        <translation>任意核函数</translation>
    </message>
    <message>
        <source>Polynomial kernel</source>
        <translation>多项式核</translation>
    </message>
    <message>
        <source>Radial (Gaussian) kernel</source>
        <translation>高斯核（RBF）</translation>
    </message>
    <message>
        <source>For a hard margin, $C$ is infinite. Here $C$ is the cost; ISL&apos;s C is a budget for the total slack. The leave-one-out error is at most the share of the points that are support vectors.</source>
        <translation>硬间隔的 $C$ 为无穷大。这里的 $C$ 是代价；ISL 中的 C 是松弛总量的预算。留一法误差不超过支持向量所占的比例。</translation>
    </message>
    <message>
        <source>Formula sheet</source>
        <translation>公式表</translation>
    </message>
    <message>
        <source>The boundary and the margin</source>
        <translation>决策边界与间隔</translation>
    </message>
    <message>
        <source>The primal</source>
        <translation>原问题</translation>
    </message>
    <message>
        <source>The dual</source>
        <translation>对偶问题</translation>
    </message>
    <message>
        <source>The KKT conditions</source>
        <translation>KKT 条件</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Class “{negative}” has ${minus}$, and class “{positive}” has ${plus}$.</source>
        <translation>类别“{negative}”记为 ${minus}$，类别“{positive}”记为 ${plus}$。</translation>
    </message>
    <message>
        <source>The coordinates are as typed, and not standardised.</source>
        <translation>坐标取输入的原值，未经标准化。</translation>
    </message>
    <message>
        <source>$C$ is the least cost that keeps the slack within {budget}.</source>
        <translation>$C$ 是使松弛总量不超过 {budget} 的最小代价。</translation>
    </message>
    <message>
        <source>The penalty λ gives the cost $C=1/(2\lambda)$.</source>
        <translation>由正则化系数 λ 得到代价 $C=1/(2\lambda)$。</translation>
    </message>
    <message>
        <source>This kernel&apos;s values are not fractions, so the working is in rounded decimals.</source>
        <translation>这个核函数的值不是分数，所以求解过程使用四舍五入后的小数。</translation>
    </message>
    <message>
        <source>The working is exact, but its longest fractions are shown as rounded decimals.</source>
        <translation>求解是精确的，但过长的分数显示为四舍五入后的小数。</translation>
    </message>
    <message>
        <source>The problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The margin is hard.</source>
        <translation>采用硬间隔。</translation>
    </message>
    <message>
        <source>The margin is soft, with $C={cost}$.</source>
        <translation>采用软间隔，$C={cost}$。</translation>
    </message>
    <message>
        <source>$C_i$ is $C$ times the weight of the point&apos;s class.</source>
        <translation>$C_i$ 是 $C$ 乘以该点所属类别的权重。</translation>
    </message>
    <message>
        <source>The **primal** problem is to minimise ${objective}$, subject to ${constraint}$.</source>
        <translation>**原问题**是最小化 ${objective}$，约束条件为 ${constraint}$。</translation>
    </message>
    <message>
        <source>The kernel matrix</source>
        <translation>核矩阵</translation>
    </message>
    <message>
        <source>The table holds ${entry}$, where the kernel is {formula}.</source>
        <translation>表中是 ${entry}$，核函数为 {formula}。</translation>
    </message>
    <message>
        <source>Maximise $D={dual}$. With these numbers:</source>
        <translation>最大化 $D={dual}$。代入数值：</translation>
    </message>
    <message>
        <source>The constraints are:</source>
        <translation>约束条件为：</translation>
    </message>
    <message>
        <source>The support vectors and their equations</source>
        <translation>支持向量及其方程</translation>
    </message>
    <message>
        <source>Take points {points} as the support vectors; the check below proves this right.</source>
        <translation>取点 {points} 为支持向量；下面的检验将证明这是对的。</translation>
    </message>
    <message>
        <source>Every other α is 0.</source>
        <translation>其余的 α 都为 0。</translation>
    </message>
    <message>
        <source>The cap $\alpha_i={cap}$ is reached at $i$ = {points}.</source>
        <translation>当 $i$ = {points} 时达到上界 $\alpha_i={cap}$。</translation>
    </message>
    <message>
        <source>A point with α strictly between its bounds lies on the margin, so $f(x_i)=y_i$ for $i$ = {points}. The last equation is the constraint on α.</source>
        <translation>α 严格介于上下界之间的点位于间隔边界上，所以当 $i$ = {points} 时 $f(x_i)=y_i$。最后一个方程是对 α 的约束。</translation>
    </message>
    <message>
        <source>The solution is:</source>
        <translation>解得：</translation>
    </message>
    <message>
        <source>No α is strictly between its bounds, so no equation gives β₀. The conditions on $y_i f(x_i)$ keep it from ${low}$ to ${high}$, and we take the middle.</source>
        <translation>没有严格介于上下界之间的 α，所以没有方程能给出 β₀。对 $y_i f(x_i)$ 的要求把它限制在 ${low}$ 到 ${high}$ 之间，这里取中点。</translation>
    </message>
    <message>
        <source>The classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>The margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>So β = 0: the score is constant, and the margin is infinite.</source>
        <translation>所以 β = 0：得分是常数，间隔为无穷大。</translation>
    </message>
    <message>
        <source>The margin is ${one_side}$ to each side, and ${across}$ across.</source>
        <translation>单侧间隔为 ${one_side}$，两侧总宽为 ${across}$。</translation>
    </message>
    <message>
        <source>The margin is ${width}$.</source>
        <translation>间隔为 ${width}$。</translation>
    </message>
    <message>
        <source>The check: the KKT conditions</source>
        <translation>检验：KKT 条件</translation>
    </message>
    <message>
        <source>Each α is within its bounds, and ${balance}$. Where α is 0, $y_i f(x_i)$ must be at least 1; where α is at a cap, at most 1; and otherwise exactly 1.</source>
        <translation>每个 α 都在上下界之内，且 ${balance}$。α 为 0 时，$y_i f(x_i)$ 必须不小于 1；α 达到上界时不大于 1；其余情形恰好等于 1。</translation>
    </message>
    <message>
        <source>must be</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Every condition holds, so this is the optimum. The primal&apos;s value is ${primal}$, and the dual&apos;s is the same: ${dual}$.</source>
        <translation>所有条件都成立，所以这就是最优解。原问题的目标值为 ${primal}$，对偶问题的与之相同：${dual}$。</translation>
    </message>
    <message>
        <source>Is it the only solution?</source>
        <translation>解是否唯一？</translation>
    </message>
    <message>
        <source>β and β₀ are unique.</source>
        <translation>β 和 β₀ 是唯一的。</translation>
    </message>
    <message>
        <source>β is unique, but β₀ is not: any value from ${low}$ to ${high}$ is optimal.</source>
        <translation>β 唯一，但 β₀ 不唯一：从 ${low}$ 到 ${high}$ 的任何值都是最优的。</translation>
    </message>
    <message>
        <source>α is unique.</source>
        <translation>α 是唯一的。</translation>
    </message>
    <message>
        <source>α is not unique. This one is optimal too, as is any between the two:</source>
        <translation>α 不唯一。下面这组也是最优的，两组之间的任何一组亦然：</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
</TS>
