project = "Lecture notes"
extensions = ["myst_parser"]
html_static_path = ["_static"]
html_js_files = ["gaplab.js"]
