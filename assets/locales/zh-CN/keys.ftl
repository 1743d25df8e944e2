## Names of what has no caption

keys-scroll = 滚动区域
keys-between = “{ $first }”与“{ $second }”之间的分隔条
keys-below-strip = 窗格上方的分隔条
keys-steps = 步骤
keys-rows = 表格行：{ $head }
keys-log-lines = 日志行
keys-plot-of = 图表：{ $figure }

## The help page

keys-moving = 移动焦点
keys-moving-help = Tab 和 Shift+Tab 在控件之间移动，F6 和 Shift+F6 在窗格之间移动。Enter 或空格键相当于点击。
keys-plot = 在图表中
keys-plot-help = ← 和 → 移动时间光标，在“停顿”中则逐个选择停顿。+ 和 − 缩放。
keys-graph = 在对象图和 Region 图中
keys-graph-help = 方向键平移对象图，+ 和 − 缩放，Tab 依次进入各个方框。在 Region 图中，方向键用于选择 Region。
keys-list = 在表格、日志和可滚动的文字中
keys-list-help = ↑、↓、Page Up、Page Down、Home 和 End 用于移动。Enter 选中一行，→ 展开，← 折叠。Ctrl+C 复制一行日志。
keys-divider = 在分隔条上
keys-divider-help = 方向键调整窗格大小。
keys-editor = 在程序中
keys-editor-help = 点击或输入之后，Tab 用于缩进。按 F6 离开。
