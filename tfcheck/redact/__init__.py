"""Find secrets and seal them, so that nothing downstream ever holds one."""
