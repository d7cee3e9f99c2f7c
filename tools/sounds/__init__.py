"""Makes every file under assets/sounds: python -m tools.sounds"""
