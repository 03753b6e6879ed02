worker: python bot.py
