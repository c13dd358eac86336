"""The style sheet of every dialog."""

from hangman_gui.bundled import bundled
from hangman_gui.qt.theme import LIGHT, Theme, font


def dialog_style(theme: Theme, unit: float) -> str:
    def px(size: float) -> str:
        return f"{round(size * unit)}px"

    arrow = bundled(f"resources/icons/arrow-{'dark' if theme is LIGHT else 'light'}.svg").as_posix()
    tick = bundled(f"resources/icons/tick-{'light' if theme is LIGHT else 'dark'}.svg").as_posix()
    return f"""
        * {{ font-family: "{font(14).family()}"; font-size: {px(15)}; font-weight: 600;
            color: {theme.text}; }}
        QDialog {{ background: {theme.window}; }}
        #heading {{ font-size: {px(22)}; font-weight: 800; }}
        #figure {{ font-size: {px(32)}; font-weight: 800; color: {theme.accent}; }}
        #muted {{ color: {theme.muted}; }}
        #problem {{ color: {theme.miss}; }}
        QPushButton, QComboBox, QLineEdit, QDateEdit, QTableView, QTextEdit, QPlainTextEdit {{
            background: {theme.surface}; border: {px(2)} solid {theme.edge}; border-radius: {px(8)}; }}
        QPushButton {{ padding: {px(6)} {px(12)}; font-weight: 800; outline: none; }}
        QComboBox, QLineEdit, QDateEdit, QTextEdit {{ padding: {px(4)} {px(7)}; }}
        QPushButton:default {{
            background: {theme.accent}; border-color: {theme.accent}; color: {theme.on_fill}; }}
        QPushButton:hover, QPushButton:focus, QComboBox:focus, QLineEdit:focus, QTableView:focus,
        QDateEdit:focus, QPlainTextEdit:focus, QTextEdit:focus {{ border-color: {theme.accent}; }}
        QPushButton:default:focus {{ border-color: {theme.text}; }}
        QPushButton:disabled, QComboBox:disabled {{
            background: {theme.slot}; border-color: {theme.slot}; color: {theme.muted}; }}
        QLineEdit {{ placeholder-text-color: {theme.muted}; }}
        QCheckBox::indicator {{ width: {px(14)}; height: {px(14)}; border: {px(2)} solid {theme.muted};
            border-radius: {px(4)}; }}
        QCheckBox::indicator:checked {{ background: {theme.accent}; border-color: {theme.accent};
            image: url("{tick}"); }}
        QRadioButton::indicator {{ width: {px(14)}; height: {px(14)}; border: {px(2)} solid {theme.muted};
            border-radius: {px(8)}; }}
        QRadioButton::indicator:checked {{ background: {theme.accent}; border-color: {theme.accent};
            image: url("{tick}"); }}
        QCheckBox, QRadioButton {{ spacing: {px(7)}; }}
        QCheckBox:disabled {{ color: {theme.muted}; }}
        QCheckBox::indicator:disabled {{ background: {theme.slot}; border-color: {theme.edge}; }}
        QComboBox {{ combobox-popup: 0; }}
        QComboBox::drop-down {{ border: none; width: {px(24)}; }}
        QComboBox::down-arrow {{ image: url("{arrow}"); width: {px(12)}; height: {px(12)}; }}
        QAbstractItemView, QMenu {{ background: {theme.surface}; alternate-background-color: {theme.window};
            selection-background-color: {theme.accent}; selection-color: {theme.on_fill}; }}
        QTableView {{ padding: {px(3)}; }}
        QTableView QLineEdit {{ border-radius: 0; padding: 0; }}
        QHeaderView::section {{ background: {theme.surface}; color: {theme.muted}; font-weight: 800;
            border: none; border-bottom: {px(2)} solid {theme.edge}; padding: {px(4)}; }}
        QHeaderView, QTableCornerButton::section {{ background: {theme.surface}; border: none; }}
        QHeaderView::section:vertical {{ color: {theme.text}; border: none; }}
        QScrollBar {{ background: transparent; }}
        QScrollBar:vertical {{ width: {px(11)}; }}
        QScrollBar:horizontal {{ height: {px(11)}; }}
        QScrollBar::handle:horizontal {{ min-width: {px(28)}; min-height: 0; }}
        QScrollBar::handle {{ background: {theme.edge}; border-radius: {px(5)}; min-height: {px(28)}; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
        QScrollArea, #shelves, #page {{ border: none; background: {theme.window}; }}
        #group {{ font-size: {px(17)}; font-weight: 800; }}
        QProgressBar {{ background: {theme.slot}; border: none; max-height: {px(8)}; }}
        QProgressBar::chunk {{ background: {theme.accent}; }}
    """
