## Opening the window

launch-no-library = Tenure 无法打开窗口，因为无法加载 { $files }。在 Debian 或 Ubuntu 上请运行 `sudo apt install { $debian }`；在 Fedora 上请运行 `sudo dnf install { $fedora }`。
launch-display-refused = Tenure 无法打开窗口，因为连接不上显示器 { $variable }={ $value }。请在桌面环境中启动，或用 `ssh -X` 连接。`tenure --help` 列出的命令不需要显示器。
launch-crashed = Tenure 内部出错，窗口已关闭：{ $cause }。下次启动时可以恢复未保存的内容。

## The desktop entry

cli-command-desktop-entry = 在 Linux 上把 Tenure 及其图标加入应用程序菜单
cli-command-desktop-entry-examples = 示例：tenure desktop-entry
cli-option-remove = 移除菜单项和图标
desktop-written = 已写入 { $path }
desktop-removed = 已删除 { $path }
desktop-absent = { $path } 不存在
desktop-no-home = 找不到用于存放菜单项的主目录。请设置 HOME。
desktop-other-system = 桌面菜单项只适用于 Linux 和 BSD。请改为给程序创建快捷方式。

## About

about-licence = Tenure 的许可证
about-fonts = 程序内置了 Noto Sans CJK SC 的一部分（© 2014-2021 Adobe，采用 SIL Open Font License 1.1）。来自 egui 的字体有 Ubuntu Light（Ubuntu Font Licence）、Hack（MIT 和 Bitstream Vera）、Noto Emoji（Open Font License）以及图标字体。
