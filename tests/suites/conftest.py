from cgneg.workbench import pytest_plugin


def pytest_configure(config):
    """Where cgneg is installed, its entry point has loaded the plugin already."""
    if not config.pluginmanager.is_registered(pytest_plugin):
        config.pluginmanager.register(pytest_plugin, "cgneg")
